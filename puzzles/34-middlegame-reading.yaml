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
- id: mid-0a471de5
  position:
    trump: C
    hands:
    - 8S 10C KH KD AH AC
    - 6D 6C 10S JS JH QS
    deck: 9C 7C 8C JD 7H 10D 8D JC
    attacker: 1
    shown: KH AH AC
    moves:
    - attack 6D
    - beat 6D with KD
    - pass
    - attack 8S
    - beat 8S with QS
    - pass
    - attack JS
    - beat JS with 7C
  ask: best
- id: mid-aa6ef9ac
  position:
    trump: S
    hands:
    - 6H 6D 8H 8D 9S 10S QC KH KD AS AH AC
    - 8S 10C JD QS QD AD
    deck: 7D JC 9C KS 6C JS
    attacker: 1
    shown: 6H 6D 8H 8D 9S KH KD AH AC
    moves:
    - attack 10C
    - beat 10C with QC
    - attack QD
    - beat QD with KD
    - pass
    - attack 6H
  ask: best
  difficulty: 2
- id: mid-5868ae99
  position:
    trump: H
    hands:
    - 9S 9H 9D JC QS KD
    - 6S JS QH KS KH AH
    deck: 6C AD JD 7D 10S AS 8C 7H
    attacker: 1
    shown: QS
    moves:
    - attack 6S
    - beat 6S with 9S
    - pass
    - attack 9D
    - beat 9D with QH
    - pass
    - attack 6C
    - beat 6C with JC
  ask: best
  difficulty: 2
- id: mid-868eceb3
  position:
    trump: C
    hands:
    - 6S 8S QS QH QD KC
    - 9S 9H 9D 10S AS AC
    deck: 10C KH 6D 8D 9C JC
    attacker: 1
    shown: QS QH QD
    moves:
    - attack 9S
    - beat 9S with QS
    - attack 9H
    - beat 9H with QH
  ask: best
  difficulty: 2
- id: mid-57f3ca06
  position:
    trump: H
    hands:
    - 6H 7C 10S 10H KC AC
    - 8H 9S 9D 9C 10D AD
    deck: KS 6C JD 9H QD KD QH 7H
    attacker: 1
    shown: 6H
    moves:
    - attack 9S
    - beat 9S with 10S
    - attack 9D
    - beat 9D with 10H
  ask: best
  difficulty: 3
- id: mid-a535115a
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8C 10H JD QH KH AD
    - 6D 8S 8H 10S 10D 10C
    deck: AC 7H
    shown: JD QH
    moves:
    - attack 8C
    - transfer 8S
    - beat 8C with 10H
    - beat 8S with KH
    - attack 10S
    - beat 10S with QH
    - attack 10D
    - beat 10D with JD
  ask: best
  difficulty: 3
- id: mid-97b0dd42
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 8S 9C KS KC AC
    - 8H JD JC QH QC KH AS
    deck: AD QS KD 10D JH 10S AH 10H 9D QD 9H 9S JS
    attacker: 1
    shown: 8H JD JC QH
    moves:
    - attack 8H
    - beat 8H with 8S
    - pass
    - attack KC
    - transfer KH
    - beat KC with AC
    - beat KH with 6S
    - pass
  ask: best
  difficulty: 3
- id: mid-29fd9b75
  position:
    trump: S
    hands:
    - 6D 6C 8H 9H 10C KC AD
    - 7C QD KH KD AH AC
    deck: 9S 7D KS QH JH 10H 6S JS 6H 7S 8S
    attacker: 1
    shown: 9H
    moves:
    - attack 7C
    - beat 7C with 10C
    - pass
    - attack 6D
    - beat 6D with QD
    - attack 6C
  ask: best
  difficulty: 3
- id: mid-dc685f3e
  position:
    trump: H
    hands:
    - 7S 8H JH QH KS AC
    - 8D 9H JS QS KD AD
    deck: KC 10H 10D 6H AS QD KH AH
    attacker: 1
    shown: 8H JH QS QH AC
    moves:
    - attack 8D
    - beat 8D with 8H
    - pass
    - attack 7S
    - beat 7S with JS
    - pass
    - attack KD
    - beat KD with 10H
  ask: best
  difficulty: 4
- id: mid-735f76bc
  position:
    trump: D
    hands:
    - 9C 10D JD KC AS AC
    - 10S 10H QH QD KS KH
    deck: AH 9D 6H KD 8D 7D
    attacker: 1
    shown: QH QD KS KH
    moves:
    - attack 10S
    - beat 10S with AS
    - attack 10H
    - beat 10H with 10D
    - pass
  ask: best
  difficulty: 4
