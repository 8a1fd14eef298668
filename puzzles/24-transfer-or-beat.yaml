format: 1
id: transfer-or-beat
title:
  en: |-
    Transfer or beat?
  ru: |-
    Перевести или побить?
summary:
  en: |-
    A transfer hands over the attack; beating it wins you the lead. Follow both to the end before you choose.
  ru: |-
    Переведёте — отбиваться будет соперник, отобьётесь — получите ход. Просчитайте оба пути до конца.
skill: endgame
puzzles:
- id: end-4ed0a535
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6S 7D AH
    - 7S KH
    attacker: 1
    table: 6H
  ask: win
- id: end-5e1ceed6
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 10H AC
    - 6H QH QD
    attacker: 1
    table: 10S
  ask: win
- id: end-9fb65057
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8S QS AC
    - QH QD
    attacker: 1
    table: AS
  ask: win
- id: end-d2fba50a
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8D JH
    - 7H 9S KD
    attacker: 1
    table: 8C
  ask: win
- id: end-eb8c9ed3
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6D 9H
    - 7S 8C KH
    attacker: 1
    table: 6S
  ask: win
- id: end-ab0d5247
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6D 7S 9H 9C
    - JS QH AS
    attacker: 1
    table: 6S
  ask: win
- id: end-fd2e377d
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C JC
    - 9C KC AS
    attacker: 1
    table: 6D
  ask: win
- id: end-f046010c
  position:
    rules: perevodnoy
    trump: D
    hands:
    - QS QD
    - 7D KH AD
    attacker: 1
    table: QH
  ask: win
- id: end-30f3a067
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7S 7D 10C
    - 7C JD JC AC
    attacker: 1
    table: 10D
  ask: win
- id: end-3aa4d48b
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6S 8S 10H QH KC
    - 8D QC
    attacker: 1
    table: 8C
  ask: win
  difficulty: 2
- id: end-34442b61
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 9S QH KD
    - 6D KS
    attacker: 1
    table: 9H
  ask: win
  difficulty: 2
- id: end-5c18ff7a
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6D 6C 9H
    - JH AD
    attacker: 1
    table: 6H
  ask: win
  difficulty: 2
- id: end-1b0647b5
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H 10S 10D AS
    - 8D 8C 10H
    attacker: 1
    table: 10C
  ask: win
  difficulty: 2
- id: end-bb4e04c2
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6H 10H 10D
    - 6D KC
    attacker: 1
    table: 10C
  ask: win
  difficulty: 2
- id: end-4dcb5704
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6D 10C QS QH QC
    - 9H 9D
    attacker: 1
    table: 6H
  ask: win
  difficulty: 2
- id: end-53cd9085
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 9S 10H
    - 7S JD JC QH
    attacker: 1
    table: 10C
  ask: win
  difficulty: 2
- id: end-5f5ae91c
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 8H 9H 10S
    - 8S 8C
    attacker: 1
    table: 10C
  ask: win
  difficulty: 2
- id: end-5f88f8d0
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7H 8S QD KC AS
    - 7S KS
    attacker: 1
    table: KH
  ask: win
  difficulty: 2
- id: end-fec1b648
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6H 6D 9C AS
    - 6C 9D QS
    attacker: 1
    table: 9S
  ask: win
  difficulty: 3
- id: end-4f06b3f8
  position:
    rules: perevodnoy
    trump: C
    hands:
    - JS QC
    - QD KH AS
    attacker: 1
    table: JH
  ask: win
  difficulty: 3
- id: end-eb8863cd
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6C KH KD
    - 6H 8S 8C JC
    attacker: 1
    table: 6S
  ask: win
  difficulty: 3
- id: end-354ab579
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7C 9C 10S JS
    - 6C 7S 9S KS KC
    attacker: 1
    table: 7D
  ask: win
  difficulty: 3
- id: end-0664d4a5
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C 8C 9H 10H JC
    - 9D KC
    attacker: 1
    table: 6H
  ask: win
  difficulty: 3
- id: end-1cb22e1c
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6D 8C 9S 9C AD
    - 6C AC
    attacker: 1
    table: 6S
  ask: win
  difficulty: 3
- id: end-b81da18d
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7D 8C JH AS
    - 8H JC AH
    attacker: 1
    table: AC
  ask: win
  difficulty: 3
- id: end-1758d068
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8H 9H 9C QD
    - 8S 8C JD
    attacker: 1
    table: QC
  ask: win
  difficulty: 3
- id: end-af2817eb
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8D 8C 9S 10C
    - 9H 9D 10S
    attacker: 1
    table: 8S
  ask: win
  difficulty: 4
- id: end-35dc196d
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 9D 10S QS QD AD
    - 9S QH
    attacker: 1
    table: 10D
  ask: win
  difficulty: 4
- id: end-9e872d48
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7S 7D 7C 10S QH QD
    - 7H JS JC
    attacker: 1
    table: 10H
  ask: win
  difficulty: 4
- id: end-c9fd87f3
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6C 7H JS QS KD
    - 7D JC QH QC
    attacker: 1
    table: 6H
  ask: win
  difficulty: 4
- id: end-4ef357e3
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 8D 10H JH QS
    - 8H 9D 10S QD KS
    attacker: 1
    table: 10D
  ask: win
  difficulty: 4
- id: end-ca47fb81
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 10H JS QH AS
    - 8S 9H JH
    attacker: 1
    table: JD
  ask: win
  difficulty: 4
- id: end-8a54ac8e
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6C 8C 10S 10H QD KD
    - KH KC AC
    attacker: 1
    table: 8H
  ask: win
  difficulty: 5
- id: end-ebca83d8
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 7D 7C 9S JS JC KD
    - 6S 6D JH KH KC
    attacker: 1
    table: JD
  ask: win
  difficulty: 5
- id: end-b0081f1e
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6S 9D 10S 10H JC KH
    - 6D QH QC
    attacker: 1
    table: 10D
  ask: win
  difficulty: 5
- id: end-c68301e5
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6S 6H QS QH QD AD
    - 7S 9C AH
    attacker: 1
    table: 6C
  ask: win
  difficulty: 5
