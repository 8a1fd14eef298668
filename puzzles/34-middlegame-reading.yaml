format: 1
id: middlegame-reading
title:
  en: |-
    Reading takes and passes
  ru: |-
    Чтение соперника
summary:
  en: |-
    Remember what was picked up, and what was not played when it could have been.
  ru: |-
    Помните, кто что взял и кто чего не подкинул, хотя было можно.
skill: reading
puzzles:
- id: mid-dd36b205
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6H 8D 10S 10C QD KS AD
    - 10D JC QS KC AS AC
    deck: QH 7C 6C
    shown: 6H 10C KS
    moves:
    - attack 6H
    - beat 6H with JC
    - pass
    - attack 10D
    - transfer 10S
    - beat 10S with QS
  ask: best
- id: mid-4e960ed9
  position:
    trump: H
    hands:
    - 6C 9H JS JD QS AS
    - 8S 8D 8C 9S 9D 9C 10S 10H QH
    deck: 7D QD KH JC KD KS AH AD 7H
    shown: 8S 8D 8C 9S 9D 10S 10H QH
    moves:
    - attack 6C
    - beat 6C with 8C
    - pass
    - attack 8S
  ask: best
  difficulty: 3
- id: mid-51e5d207
  position:
    trump: C
    hands:
    - 7C 10S QC KS KH AC
    - 9D 10C JS JC QS QD KC
    deck: AS 8S 7D KD 6C 9C 7S AD 8C
    attacker: 1
    shown: JS JC QS QD QC
    moves:
    - attack 9D
    - beat 9D with 7C
    - pass
    - attack 10S
    - beat 10S with JS
    - pass
    - attack 7D
  ask: best
  difficulty: 3
- id: mid-e412f830
  position:
    trump: S
    hands:
    - 7S 10C QH QD KH KD
    - 7H 8S 9D 10H KS AS
    deck: JD 10D 8C 9H 10S QC QS 6S
    shown: 7S QH QD KS KH KD
    moves:
    - attack 10C
    - beat 10C with 8S
    - pass
    - attack 7H
    - beat 7H with KH
    - pass
    - attack JD
  ask: best
  difficulty: 3
- id: mid-45263cea
  position:
    trump: S
    hands:
    - 7C 9S KS KH KD AH
    - 8S 9C 10D JC QH QD QC AS
    deck: KC 8D AD 10H QS 6H AC 6S 8C 7H 8H 10S
    shown: 10D QH QD
    moves:
    - attack 7C
    - beat 7C with JC
    - pass
    - attack 9C
    - beat 9C with KC
    - pass
  ask: best
  difficulty: 3
- id: mid-df08777a
  position:
    trump: C
    hands:
    - 6D 9C 10C JC KC AD
    - 6H 8S 8H 8D JD QD KS KD
    deck: 7D 6S AH 6C AS QS QC 7C
    attacker: 1
    shown: 6H 8S 8H 8D 9C 10C QD KS
    moves:
    - attack 6H
    - beat 6H with 9C
    - pass
    - attack 7D
    - beat 7D with 8D
    - pass
    - attack 8H
  ask: best
  difficulty: 3
- id: mid-c1f42bfa
  position:
    trump: D
    hands:
    - JS QS QC KH KC AD
    - 9S 10H JH JD KD AH
    deck: 9D 7D 7H 8C 6S 10D 6H 7C 6D AC 8H QD
    attacker: 1
    shown: QS QC
    moves:
    - attack 9S
    - beat 9S with QS
    - pass
    - attack JS
    - beat JS with 9D
    - pass
  ask: best
  difficulty: 4
