format: 1
id: transfer-or-beat
title: {en: 'Transfer or beat?', ru: 'Перевести или побить?'}
summary: {en: A transfer hands over the attack; beating it wins you the lead. Follow both to the end before you
    choose., ru: 'Переведёте — отбиваться будет соперник, отобьётесь — получите ход. Просчитайте оба пути до конца.'}
skill: endgame
puzzles:
- id: end-b2b68776
  position:
    rules: perevodnoy
    trump: S
    hands: [6C 9H, 10S QS]
    attacker: 1
    table: 6H
  ask: win
- id: end-4ed0a535
  position:
    rules: perevodnoy
    trump: C
    hands: [6S 7D AH, 7S KH]
    attacker: 1
    table: 6H
  ask: win
- id: end-5e1ceed6
  position:
    rules: perevodnoy
    trump: H
    hands: [10H AC, 6H QH QD]
    attacker: 1
    table: 10S
  ask: win
- id: end-9fb65057
  position:
    rules: perevodnoy
    trump: C
    hands: [8S QS AC, QH QD]
    attacker: 1
    table: AS
  ask: win
- id: end-ee422498
  position:
    rules: perevodnoy
    trump: D
    hands: [6D 10S, 8S 8H 8D JS]
    attacker: 1
    table: 6H
  ask: win
- id: end-d2fba50a
  position:
    rules: perevodnoy
    trump: H
    hands: [8D JH, 7H 9S KD]
    attacker: 1
    table: 8C
  ask: win
- id: end-eb8c9ed3
  position:
    rules: perevodnoy
    trump: H
    hands: [6D 9H, 7S 8C KH]
    attacker: 1
    table: 6S
  ask: win
- id: end-ab0d5247
  position:
    rules: perevodnoy
    trump: H
    hands: [6D 7S 9H 9C, JS QH AS]
    attacker: 1
    table: 6S
  ask: win
- id: end-fd2e377d
  position:
    rules: perevodnoy
    trump: C
    hands: [6C JC, 9C KC AS]
    attacker: 1
    table: 6D
  ask: win
- id: end-3aa4d48b
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 8S 10H QH KC, 8D QC]
    attacker: 1
    table: 8C
  ask: win
  difficulty: 2
- id: end-34442b61
  position:
    rules: perevodnoy
    trump: D
    hands: [9S QH KD, 6D KS]
    attacker: 1
    table: 9H
  ask: win
  difficulty: 2
- id: end-5c18ff7a
  position:
    rules: perevodnoy
    trump: C
    hands: [6D 6C 9H, JH AD]
    attacker: 1
    table: 6H
  ask: win
  difficulty: 2
- id: end-1b0647b5
  position:
    rules: perevodnoy
    trump: S
    hands: [6H 10S 10D AS, 8D 8C 10H]
    attacker: 1
    table: 10C
  ask: win
  difficulty: 2
- id: end-bb4e04c2
  position:
    rules: perevodnoy
    trump: D
    hands: [6H 10H 10D, 6D KC]
    attacker: 1
    table: 10C
  ask: win
  difficulty: 2
- id: end-4dcb5704
  position:
    rules: perevodnoy
    trump: S
    hands: [6D 10C QS QH QC, 9H 9D]
    attacker: 1
    table: 6H
  ask: win
  difficulty: 2
- id: end-099b6492
  position:
    rules: perevodnoy
    trump: S
    hands: [7H 9C QS AD, 7S 10D]
    attacker: 1
    table: 7D
  ask: win
  difficulty: 2
- id: end-53cd9085
  position:
    rules: perevodnoy
    trump: S
    hands: [6S 9S 10H, 7S JD JC QH]
    attacker: 1
    table: 10C
  ask: win
  difficulty: 2
- id: end-76bd07f5
  position:
    rules: perevodnoy
    trump: S
    hands: [9S 10S KS KC, 9D AC]
    attacker: 1
    table: 9H
  ask: win
  difficulty: 2
- id: end-fec1b648
  position:
    rules: perevodnoy
    trump: H
    hands: [6H 6D 9C AS, 6C 9D QS]
    attacker: 1
    table: 9S
  ask: win
  difficulty: 3
- id: end-e536b3b1
  position:
    rules: perevodnoy
    trump: C
    hands: [7H 9D JD QC, 7S 7C]
    attacker: 1
    table: JH
  ask: win
  difficulty: 3
- id: end-f5cd3db3
  position:
    rules: perevodnoy
    trump: D
    hands: [8H 9S 9D QC, 6D 9C JS JH]
    attacker: 1
    table: 8C
  ask: win
  difficulty: 3
- id: end-4f06b3f8
  position:
    rules: perevodnoy
    trump: C
    hands: [JS QC, QD KH AS]
    attacker: 1
    table: JH
  ask: win
  difficulty: 3
- id: end-dc1d97c9
  position:
    rules: perevodnoy
    trump: H
    hands: [7H 9H JS JD AH AC, 9D 9C 10H AS]
    attacker: 1
    table: AD
  ask: win
  difficulty: 3
- id: end-7578dc8f
  position:
    rules: perevodnoy
    trump: C
    hands: [6H 6D 6C KC, 6S 8C]
    attacker: 1
    table: KH
  ask: win
  difficulty: 3
- id: end-a41bfd60
  position:
    rules: perevodnoy
    trump: C
    hands: [7D 8C 10D JD KD AC, 8D JH]
    attacker: 1
    table: 8H
  ask: win
  difficulty: 3
- id: end-87d7bb38
  position:
    rules: perevodnoy
    trump: S
    hands: [6S 7H 8D 10S KH, JC QS QH]
    attacker: 1
    table: KD
  ask: win
  difficulty: 3
- id: end-af2817eb
  position:
    rules: perevodnoy
    trump: D
    hands: [8D 8C 9S 10C, 9H 9D 10S]
    attacker: 1
    table: 8S
  ask: win
  difficulty: 4
- id: end-35dc196d
  position:
    rules: perevodnoy
    trump: H
    hands: [9D 10S QS QD AD, 9S QH]
    attacker: 1
    table: 10D
  ask: win
  difficulty: 4
- id: end-1eac9631
  position:
    rules: perevodnoy
    trump: H
    hands: [6H 7D 9S KS KD, 10S 10D AD]
    attacker: 1
    table: 9D
  ask: win
  difficulty: 4
- id: end-51843407
  position:
    rules: perevodnoy
    trump: D
    hands: [7S 9S 10H QS AD, 7D 9D KC]
    attacker: 1
    table: 10S
  ask: win
  difficulty: 4
- id: end-9e872d48
  position:
    rules: perevodnoy
    trump: S
    hands: [7S 7D 7C 10S QH QD, 7H JS JC]
    attacker: 1
    table: 10H
  ask: win
  difficulty: 4
- id: end-c9fd87f3
  position:
    rules: perevodnoy
    trump: D
    hands: [6C 7H JS QS KD, 7D JC QH QC]
    attacker: 1
    table: 6H
  ask: win
  difficulty: 4
- id: end-5851a032
  position:
    rules: perevodnoy
    trump: D
    hands: [7C 8C 9S 10H QC KD, 7D KS]
    attacker: 1
    table: 9H
  ask: win
  difficulty: 5
- id: end-0ec29b81
  position:
    rules: perevodnoy
    trump: S
    hands: [10S 10D JS JC KC AD, KD AS]
    attacker: 1
    table: 10H
  ask: win
  difficulty: 5
- id: end-421f81a8
  position:
    rules: perevodnoy
    trump: H
    hands: [6H 8S 8H 8D 9C, 6S 6D 10H QS KC]
    attacker: 1
    table: 9S
  ask: win
  difficulty: 5
- id: end-8a54ac8e
  position:
    rules: perevodnoy
    trump: D
    hands: [6C 8C 10S 10H QD KD, KH KC AC]
    attacker: 1
    table: 8H
  ask: win
  difficulty: 5
