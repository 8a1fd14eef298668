format: 1
id: middlegame-safe-covers
title:
  en: |-
    Safe covers
  ru: |-
    Надёжная защита
summary:
  en: |-
    Choose the cover after which least can be thrown in.
  ru: |-
    Бейте так, чтобы подкинуть вам могли как можно меньше.
skill: safe_covers
puzzles:
- id: mid-e0763880
  position:
    trump: D
    hands:
    - 8H 9H JD JC KD
    - 8D JS JH KS KH KC
    deck: QD 10H 7C AD
    table: 7H
    shown: 8D KS KH KC
  ask: best
- id: mid-3605b816
  position:
    trump: C
    hands:
    - 6H 9C JH QH KC
    - 8S 8C 9H AH
    deck: 10C QD KS AC
    attacker: 1
    table: 7S/6C 7H
  ask: best
- id: mid-a96b2c03
  position:
    trump: D
    hands:
    - 8C 10D JD QS AD
    - 6S 9D KH KD KC AH
    deck: 9C QD
    table: 7S
    shown: QS
  ask: best
- id: mid-05358335
  position:
    trump: S
    hands:
    - 7H 9H JS QS KH AS
    - QH QC AH AD AC
    deck: 7C KS
    attacker: 1
    table: 6D
  ask: best
- id: mid-1a9f531e
  position:
    trump: S
    hands:
    - 10H 10D JD QH KS
    - 7S 8D 9S 10S QS QD
    deck: AD AS
    table: 8C
    shown: 10S 10D QH
  ask: best
- id: mid-bf672d56
  position:
    trump: C
    hands:
    - 8D 9D 9C 10C AH
    - 7S 7C 8C JS JC AS
    deck: JH AC
    table: 7D
  ask: best
- id: mid-e47d75a7
  position:
    trump: S
    hands:
    - 10S JD QD QC
    - 7S JS KH AS AH
    deck: 8S QS
    table: 10D/AD 10C
  ask: best
- id: mid-6475f42f
  position:
    trump: C
    hands:
    - JH QC KD AS AD
    - 7S 8C 10C JC KH KC
    deck: AH AC
    table: 9S
    shown: 8C KD
  ask: best
- id: mid-53a3956d
  position:
    trump: C
    hands:
    - JH AD AC
    - 7C 10D KS KH
    deck: 7D 10C AH 8C
    table: 6S/QS QC/KC QH
    shown: 7C
  ask: best
- id: mid-df082c01
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 9S 9H JS JH KS
    - QD KH KD AD
    deck: AH KC 10D AS
    attacker: 1
    table: 7D/9D 9C
    shown: 9H JS JH KH
  ask: best
- id: mid-ea5dd208
  position:
    trump: C
    hands:
    - 8S 9S 9C 10C JC QH
    - JS QS KS AD AC
    deck: 10D QC
    attacker: 1
    table: 7D
    shown: 9C
  ask: best
- id: mid-8a564fe3
  position:
    trump: D
    hands:
    - 8D 9D 9C QD AH AD
    - 10D QH KS KH KD
    deck: AC JD
    attacker: 1
    table: 10C
  ask: best
- id: mid-5c132669
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6C 9C QS QH AD
    - 9S JD JC AS AC
    - 8D 9H 9D 10D QD QC
    deck: 8H JH KD
    table: 6H/AH 6S
    shown: 6C QH
  ask: best
- id: mid-d4470b07
  position:
    trump: C
    hands:
    - 6C 9C JC QH AD
    - QD AS AH AC
    - 7H 7D JD QS QC KC
    deck: 6D 10C
    attacker: 1
    table: 8D/10D 10S/JS JH
    shown: 6C 7H 7D
  ask: best
- id: mid-818d0086
  position:
    trump: C
    hands:
    - 6H 7C 8H 8D 9C QD
    - 6D 8C 10C KH KC AC
    - 9H 10D QS QC AD
    deck: 8S JC
    attacker: 2
    table: 7H
  ask: best
- id: mid-c409e0cb
  position:
    trump: S
    hands:
    - 6S 9H KS KD AD AC
    - 6H 6D 6C 9C 10S JD JC QD AS
    - 7S 8S JS JH AH
    deck: QS QC 9S
    attacker: 2
    table: 10H
    shown: 6S 6H 6D 6C
  ask: best
- id: mid-3ff50ef0
  position:
    trump: D
    hands:
    - 6D 9C 10D KD AD
    - 8D 9D JH JC QD KC
    - 7C 8H QS KS KH AS
    deck: QC JD
    table: 10C
    shown: 6D 8D JH
  ask: best
- id: mid-f9ec7d4c
  position:
    trump: C
    hands:
    - 6H 9S 9D 10H KC AS AH AD
    - 6C 7C JD JC KD
    - 6S 6D 8S 8D 10S
    - 9C 10C JS JH QH QC
    deck: KS QS QD 10D KH 9H 7D AC 8C
    attacker: 1
    table: 7H/8H 7S
    passed:
    - 1
    - 3
    shown: 9S 10C AS AH AD
  ask: best
- id: mid-e884866f
  position:
    trump: C
    hands:
    - 6C 7H 7C 10S QD KH
    - 7S QH QC KS KD AC
    - 8H 8C 10D JS QS
    deck: AH 10C
    attacker: 2
    table: 6D
    shown: 6C QH QC
  ask: best
- id: mid-b035198e
  position:
    trump: C
    hands:
    - 6S JC QH KS AC
    - 6C 8S JH QD KD KC
    deck: 7D 9C
    table: KH
    shown: 8S JH KD KC
  ask: best
  difficulty: 2
- id: mid-f4819dd8
  position:
    trump: C
    hands:
    - JH QS KH KC AC
    - 8D 10C JD JC KS KD
    deck: AD JS 9S QC
    table: 10S
  ask: best
  difficulty: 2
- id: mid-67d0500b
  position:
    trump: D
    hands:
    - JS JH QS QD KD AS
    - 7S 8S AH AD AC
    deck: 6C 6D
    attacker: 1
    table: 6S
    shown: JH QS QD AS
  ask: best
  difficulty: 2
- id: mid-5b9bf1f9
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8D JD AH
    - 7S 8S 8H 9S 9C KH AD
    deck: QH 8C QD
    attacker: 1
    table: 6S/KD 6H/JH 6C/KC KS
    shown: 7S 8S 8H 9S 9C AH AD
  ask: best
  difficulty: 2
- id: mid-34c5a9e6
  position:
    trump: S
    hands:
    - 9S JS KD KC AH
    - QH KS KH AS
    deck: 10D QS
    attacker: 1
    table: 10H/JH JD
  ask: best
  difficulty: 2
- id: mid-293ea2bc
  position:
    trump: C
    hands:
    - 9H JC QS KS KD
    - 8C 9C 10D QH QD KC
    deck: QC 7H 9S 10C
    table: 8S
  ask: best
  difficulty: 2
- id: mid-3a9def88
  position:
    trump: D
    hands:
    - 9C QS QH QD KD
    - 6D KC AS AD
    deck: QC 7S AH 8D
    attacker: 1
    table: 8H/KH KS
  ask: best
  difficulty: 2
- id: mid-89c9ff4d
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 7D 9D 10C JD AD
    - 10D JH JC QS QC KD
    deck: 9H QD
    table: 8D
    shown: 7D 9D 10D JH JD JC QS QC
  ask: best
  difficulty: 2
- id: mid-318f451f
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 10D JH QC AS AD
    - JD JC KS KC
    deck: QH 6C 6H 10S JS KD
    table: 7C/8C 7S
    shown: KS KC
  ask: best
  difficulty: 2
- id: mid-70991b04
  position:
    trump: D
    hands:
    - 8D 9S KH AH AD AC
    - 10D QS QH KS AS
    deck: 9H KD
    attacker: 1
    table: JC
  ask: best
  difficulty: 2
- id: mid-5f1f126f
  position:
    trump: C
    hands:
    - 6C 10C JD
    - 7S 8C 9C JC
    deck: 9D AD QC 6D 9S AC
    table: 8H/QH QS/AS QD
    shown: 6C
  ask: best
  difficulty: 2
- id: mid-fe1fd059
  position:
    trump: H
    hands:
    - 8D 8C 9C JS JD
    - 6D 8S 9H JC KS AH
    - 8H 9D 10H JH QS QC
    deck: KH QH
    table: 7C
    shown: 8C 9D QS
  ask: best
  difficulty: 2
- id: mid-69b9b4c1
  position:
    trump: S
    hands:
    - 8S 9S QS KS AS
    - 7H 9H 10H 10C JS QC
    - 6S 6D 6C 9D 9C 10D KH KD AD
    deck: KC JH AC JD 7C 6H 10S
    table: 8H
    shown: 6S 6D 6C 7H 9D 9C
  ask: best
  difficulty: 2
- id: mid-85a14207
  position:
    trump: H
    hands:
    - 10H JS KS KD KC
    - 8S 8D 8C 9C QD KH AH
    - 6H 8H 9S JD JC QH
    deck: QC 9D AD 10C QS 9H JH
    table: 6C
    shown: 8D 8C QD
  ask: best
  difficulty: 2
- id: mid-75626d1c
  position:
    trump: H
    hands:
    - 7S 9S 9H 9D QC KD
    - 8C 10H JS QS QH AD
    - 7D 8S 8D JC KS KC
    - 8H 9C JH QD KH
    deck: AS JD 7H 7C 6D 10D 6H 10C AC 10S 6C AH
    attacker: 3
    table: 6S
    shown: 8H
  ask: best
  difficulty: 2
- id: mid-2e33f40e
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 6H 9C QD AS AD AC
    - 6C 8S 8C 9S 10S 10D 10C KS KC
    - 9H 9D 10H JH JD JC
    deck: QH AH 6S KH KD 7C JS QC QS 7S
    attacker: 1
    table: 6D
    shown: 6C 8S 8C 9S 10S 10D 10C JH JC KS KC
  ask: best
  difficulty: 2
- id: mid-13d0b753
  position:
    trump: C
    hands:
    - 8C 9D QD QC KS KH
    - 6C 10C JS JC AS AD
    - 10S 10H 10D KD KC
    deck: 7C AC
    attacker: 2
    table: 8S
    shown: JS AS
  ask: best
  difficulty: 2
- id: mid-99a160cd
  position:
    trump: H
    hands:
    - 8S 9H QS QD KD AD
    - 6C 7D 8D 9S 10D AH
    - 10S JS JH JD QC KH
    - 8H 8C QH KS KC
    deck: 6S 7C 9C 6D AC 9D JC 6H 7H 10C AS 10H
    attacker: 3
    table: 7S
    shown: 8H
  ask: best
  difficulty: 2
- id: mid-4b2a26ff
  position:
    trump: C
    hands:
    - 7D 8C AS AH AC
    - 7C 9C KS KH KD
    - 8D 9D 10C JC QC
    deck: JS KC
    attacker: 1
    table: 10H/6C 10D
    passed:
    - 1
    shown: 7C 8C 9C 10C KS KD AS AH AC
  ask: best
  difficulty: 2
- id: mid-6af2988d
  position:
    trump: C
    hands:
    - 6C 7C 8S 8H KH KD
    - JC QS QC KC AS
    - 9S 9D 10C AD AC
    deck: 10D 6S 9C
    attacker: 1
    table: 6H/9H 6D
    shown: JC QS AS
  ask: best
  difficulty: 2
- id: mid-24e11518
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C 10S QH QC AS
    - 9C 10H JS JD KD KC AC
    - 8C 9H AH
    deck: KH KS 10D QD 8S 8H AD JC 7C QS 6S 10C
    attacker: 1
    table: 7S/9S 7D/9D 7H
    shown: 8C JS JD
  ask: best
  difficulty: 2
- id: mid-d015311d
  position:
    trump: H
    hands:
    - 7C 8H 10S 10D JS AS
    - 6D 6C 7H 9D JC AD
    - 6H 7S 9S QH KH
    - 8S 8D 8C JD QC KS
    deck: AH AC QD KD QS 9H KC 10H 9C 10C 7D JH
    attacker: 2
    table: 6S
    shown: 6H
  ask: best
  difficulty: 2
- id: mid-9afd8c6f
  position:
    trump: D
    hands:
    - 9S 9D 9C 10S 10D 10C
    - 6D 7D QD AD AC
    - 8S KH KD KC AS AH
    deck: 6C JD
    attacker: 1
    table: 8H
    shown: 9S 9D 9C 10D 10C QD KH AH
  ask: best
  difficulty: 2
- id: mid-6819ab6f
  position:
    trump: H
    hands:
    - KD KC AS AH AD
    - 6S 6D 6C 7C 10S JH AC
    - 9H 10H 10D KS KH
    - 9S 10C JS QH
    deck: 9C 7H QD 6H
    attacker: 2
    table: 8C/8H 8D/9D 8S
    passed:
    - 0
    - 2
    shown: 6D 6C
  ask: best
  difficulty: 2
- id: mid-62857fe0
  position:
    trump: D
    hands:
    - 6D 9S 10H 10C KH
    - 7S 7H 7D 7C 9D JS JC
    - 6H 6C 9H 10S JH JD
    deck: QS 10D AD KS 8D
    table: 6S
    shown: 7H 7C 9D
  ask: best
  difficulty: 2
- id: mid-fdd58c1e
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 8D 9S 9H AD
    - 9D JD KH
    deck: 6H JC 10H QH 9C QD
    table: 8S/JS 8H/JH 8C
    shown: 9S
  ask: best
  difficulty: 3
- id: mid-b9d3e52d
  position:
    trump: C
    hands:
    - QD KS KH AS
    - 10C KC AC
    deck: 6H JH 6S QC KD 9H QS 9C
    attacker: 1
    table: 7S/9S 7H/10H 10S
    shown: KS KH
  ask: best
  difficulty: 3
- id: mid-c6593e96
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7S 7H 10S 10D JH AH AC
    - 10H KH AS AD
    deck: 9S 10C QS QC 9D 8H
    attacker: 1
    table: 8S/JS JD
    shown: 7S 7H 10S 10D AH
  ask: best
  difficulty: 3
- id: mid-221f06fa
  position:
    trump: D
    hands:
    - 7D JS QC KH KD
    - 7C 8S 8D 9H QH AD
    deck: 6C 7H JC 10D
    table: 6H
  ask: best
  difficulty: 3
- id: mid-6ff42be2
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 9H 10H JD AD
    - 10C QD KD KC AH
    deck: 8D JS QH JH
    attacker: 1
    table: 7S/8H 7C
    shown: 10H 10C
  ask: best
  difficulty: 3
- id: mid-3417bb61
  position:
    trump: H
    hands:
    - 6C 8H JD KH KD AC
    - 7H 9D QH KS AH
    deck: 7D 9H
    attacker: 1
    table: 9S
  ask: best
  difficulty: 3
- id: mid-0920acc7
  position:
    trump: S
    hands:
    - 8S 8H QS KS AH
    - 9C 10C AD AC
    deck: 10H QD QC AS
    attacker: 1
    table: 9H/KH 9D
  ask: best
  difficulty: 3
- id: mid-762b6c9a
  position:
    trump: C
    hands:
    - 6H 6C 9S JS KC
    - 9C 10C QC AC
    deck: 8D 8C
    attacker: 1
    table: 7C/JC 7S
    shown: 6C QC KC
  ask: best
  difficulty: 3
- id: mid-39bbbd24
  position:
    trump: H
    hands:
    - 10S KD KC AH AD
    - 9S 9H 9D QH KH AS
    deck: KS JH QS 6H
    table: 10D
    shown: AD
  ask: best
  difficulty: 3
- id: mid-dd77a2f5
  position:
    trump: C
    hands:
    - 6C 10S JC KC
    - 10C JS AS AH AD
    deck: 6D 7C
    table: 8H/KH KD
  ask: best
  difficulty: 3
- id: mid-0ecba221
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6D 9H 10C JC KC
    - 6C QS KS AD
    deck: KD AC 6S 6H QH QC
    attacker: 1
    table: JD/QD JH
    shown: 6C JC KS KC
  ask: best
  difficulty: 3
- id: mid-3a2ee43c
  position:
    trump: D
    hands:
    - 6D 8H 9S 9D KS KH KC AS
    - 7D 8D JS JH JC QS AD
    - 9H QH QC AH AC
    deck: 6H 9C 10H 6S QD KD JD
    attacker: 1
    table: 7S/10S 7H
    shown: 6D 8H 9S JS JH JC KS KH KC
  ask: best
  difficulty: 3
- id: mid-43726308
  position:
    trump: S
    hands:
    - 7S 8S 8H 9S 10C AH
    - 7D 9H 9D QD KD
    - 8D 9C 10H KH AD AC
    - 6H 8C 10D JH JD AS
    deck: JS KS 7H 6C JC 10S KC 6S
    attacker: 1
    table: 6D
    shown: 7S
  ask: best
  difficulty: 3
- id: mid-e5a87660
  position:
    rules: perevodnoy
    trump: S
    hands:
    - 7S 7D 9S 10H JD AC
    - 6S 6C 7H 10C KH
    - 9H 9C 10D JC QH QD
    - JS QC KS KC AH AD
    deck: QS 8D 8C 8H 6H 10S JH 9D 8S KD 7C AS
    attacker: 1
    table: 6D
    shown: 6S
  ask: best
  difficulty: 3
- id: mid-c938277d
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 9S 9H 9D 9C 10D JC AH
    - 7S 7H 7D KS KH
    - 6H 6C 10S 10C JH QC KC AS AC
    deck: JD KD AD 10H JS QD 7C 8D
    table: 8S/QS 8H/QH 8C/6D 6S
    passed:
    - 0
    shown: 6H 6C 7S 7H 9S 9H 9D 9C 10S 10C KS KH AC
  ask: best
  difficulty: 3
- id: mid-58bee118
  position:
    trump: D
    hands:
    - 8S 8H 8C KS KD
    - 7S 7H 7D 7C JD AS AH AD AC
    - 9D QS QH QC
    - 10S 10D QD KH
    deck: KC 6S 8D
    attacker: 2
    table: 6H/10H 6C/6D 10C
    shown: 7S 7C 8H QS QH AH AC
  ask: best
  difficulty: 3
- id: mid-a58cc493
  position:
    trump: C
    hands:
    - 8H JC QD QC KC AC
    - 7D 7C 9H 10C KH AS AH
    - 10S 10H JS JH JD AD
    deck: KS 9D 10D 9S 8D 8C
    attacker: 1
    table: 7S
    shown: 7D 7C JS JH JD AS AH
  ask: best
  difficulty: 3
- id: mid-bd616a76
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 7C 10D QH
    - 8H 9D JD
    - 7S 7H 8D 9C KS AD
    - 6H 7D JS QD KD
    deck: 10H 10C KC 10S QC AH AC 9H JC AS KH JH
    table: 6C/8C 6S/9S 8S/QS 6D
    shown: 6H
  ask: best
  difficulty: 3
- id: mid-c30cd833
  position:
    trump: C
    hands:
    - 7H JH QH AD
    - 10D QD QC KS AS
    - 7D 7C 10H AH
    deck: KC 7S QS 8S 9H 10C 10S 6C JS 9D AC JC
    attacker: 2
    table: 6S/8C 6D/JD 6H
    passed:
    - 2
  ask: best
  difficulty: 3
- id: mid-5c87343e
  position:
    trump: H
    hands:
    - 9H 9C 10H KS KC
    - 6H 7S 7C 10D KD AD
    - 6C JC QS QH AS AH
    deck: 9D 7H 8H JH 10S KH
    attacker: 2
    table: 6S/9S 6D
    shown: 6C 9H 9C 10D JC QS QH KS KC AS
  ask: best
  difficulty: 3
- id: mid-477a593a
  position:
    trump: C
    hands:
    - 6S 9C QC
    - 8S 8D 10S 10D 10C QS QH KD
    - 8C QD KS
    deck: 6C AS 10H 7C AH AD KC JD AC KH 6D 7S JC
    attacker: 2
    table: 7D/9D 9S/JS 9H/JH 7H
    passed:
    - 2
    shown: 8S 8D 8C 10S 10D 10C
  ask: best
  difficulty: 3
- id: mid-857e92e8
  position:
    trump: D
    hands:
    - 7S 7C 8S 8C 9S QC AS AH AC
    - 7D 8D JH JD KD
    - 8H 9C 10S JS KS KH
    - 6D 6C 10C QH KC AD
    deck: JC 6H 10D 9H 10H 9D 7H QS QD
    attacker: 1
    table: 6S
    shown: 6D 9S AS AH AC
  ask: best
  difficulty: 3
- id: mid-8b110f0d
  position:
    trump: S
    hands:
    - 6C 9C 10H JD JC QD
    - 7S 7H 7C 9S JS AD
    - 6S 8H 9H 10S AS
    - 7D 8C QH QC KD KC
    deck: AH 10D 6H 10C AC KH 8D 9D KS 8S JH QS
    attacker: 2
    table: 6D
    shown: 6S
  ask: best
  difficulty: 3
- id: mid-74129c72
  position:
    trump: C
    hands:
    - 6C KH AD
    - 6H 10S 10C JS JH QC KS AC
    - 9S 9H 9C JC QS QH QD KD KC
    deck: 8D 8C 8H AH 7C
    table: 7H/10H 7D/JD 10D
    shown: 6H 9S 9H 9C 10S 10C JS JH QS QH QD
  ask: best
  difficulty: 3
- id: mid-d0d58cf7
  position:
    trump: D
    hands:
    - 9C 10H JH JC QC
    - 9D 10S 10D QS QH KD
    - 8D JS AS AC
    deck: AD QD KS AH 10C JD
    attacker: 2
    table: 8S/9S 9H
    shown: AS AC
  ask: best
  difficulty: 3
- id: mid-038da391
  position:
    trump: H
    hands:
    - 7S 8S QC KD
    - 7C 8D 9S 10D AS
    - 9D 9C 10H QS AH AD
    - 6H 8H 10S JH JC QH
    deck: JD KS KC 7D 10C 8C 9H QD JS 7H
    table: 6C/AC 6S
    shown: 6H
  ask: best
  difficulty: 3
- id: mid-48dbe150
  position:
    trump: H
    hands:
    - 7H JS JD QD
    - 10C QS QC KC AD
    - 7C 9S 10S KH AS AH
    - 6C 8S 8C 10H JC KD
    deck: AC JH QH 6D 7D 7S 10D 6H KS 6S 9H 8H
    table: 8D/9D 9C
    shown: 7H
  ask: best
  difficulty: 3
- id: mid-3c0e8ad4
  position:
    trump: C
    hands:
    - 7H 7C KS KH KC AS
    - 7S QD KD AC
    - 8H 8C 9H JS JC
    deck: 6C 8D AH JH JD 6D 9S AD 9C 9D 10S 10C
    attacker: 1
    table: 6S/8S 6H
    shown: 7C
  ask: best
  difficulty: 3
- id: mid-d2963b6b
  position:
    trump: C
    hands:
    - 6H 8D 9H 9C QH KD
    - 7C 10D 10C JD KH
    - 7S 8H 8C 9S 9D KS
    - 7H 7D 10S JS QD KC
    deck: AD 10H 6C JH 8S JC AH AC 6D QS AS QC
    attacker: 1
    table: 6S
    shown: 7C
  ask: best
  difficulty: 3
- id: mid-e35ee3ea
  position:
    trump: D
    hands:
    - 6C 9C JC KH AD
    - 7S 7H 7C 8D JH JD QH KC
    - 6D 9S 9H 9D
    - 6S 6H 10D QS QC KS KD AS
    deck: JS AC QD 7D
    attacker: 2
    table: 8H/AH 8C/10C 8S/10S 10H
    passed:
    - 0
    - 2
    shown: 6S 6H 6D 7S 7H 7C 10D QS QC KS KD AS
  ask: best
  difficulty: 3
- id: mid-77531b43
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 6C JS QS QD KD
    - 9S 9H 9D 9C JC QH AC
    - 7C 10S 10H 10D JH JD
    - 7S 7H 7D 8S 10C KS KC AS AH
    deck: 8C 8H KH 6D AD 8D QC
    attacker: 1
    table: 6S 6H
    shown: 6C 7S 7H 7D 9S 9H 9D AS AH
  ask: best
  difficulty: 3
- id: mid-148cf970
  position:
    rules: perevodnoy
    trump: H
    hands:
    - JH KH KD AD
    - 8C 9H QH KS AH
    deck: JD 6C 6D AS QS 8H
    table: 6S/JS JC
    shown: QH
  ask: best
  difficulty: 4
- id: mid-c3d5f604
  position:
    rules: perevodnoy
    trump: C
    hands:
    - 8S 10S 10H JS QS KD AS AH
    - 9S JC QD QC KS KC
    deck: JH AD 10C
    table: 8H
    shown: 8S 10S 10H AS AH
  ask: best
  difficulty: 4
- id: mid-2817ef9f
  position:
    trump: C
    hands:
    - 9H 9C 10C QC AD
    - 10D JD AS AH
    deck: JH JC
    attacker: 1
    table: 7S/QS QH
    shown: 10D AH
  ask: best
  difficulty: 4
- id: mid-bdeb02aa
  position:
    trump: S
    hands:
    - 8C KH KC AS
    - QH QC KS KD AH AD
    deck: QS 10C 9S JS 8H AC JD 6C 6S
    table: 6D/9D 9H
    shown: QH QC KS KD AH AD
  ask: best
  difficulty: 4
- id: mid-040c6f08
  position:
    trump: H
    hands:
    - 9S 9H 9C QH QD KH
    - JH QC KC AS AH
    deck: 10D KS 7H 6H
    attacker: 1
    table: 10C
    shown: QH QC
  ask: best
  difficulty: 4
- id: mid-998bcdb3
  position:
    trump: C
    hands:
    - 9C 10C KC
    - 9H 10H 10D JS JH JD QH QC
    deck: KD AC 9D 10S AH QD QS JC
    attacker: 1
    table: 6S/6C 6H/KH 6D/AD KS
    shown: 9H 10H 10D JH JD QH QC KC
  ask: best
  difficulty: 4
- id: mid-367811b2
  position:
    trump: S
    hands:
    - 8S 10S 10H JH AH
    - 6S 8C 9C QH KH KC
    - 6H 6D 6C 8H 8D 9H KS
    - 9S 10C QS QC KD AS
    deck: 10D AD QD 9D JS
    table: 7H
    shown: 6S 6H 6D
  ask: best
  difficulty: 4
- id: mid-f88a496a
  position:
    trump: C
    hands:
    - 6C 7C 10C QC AC
    - 8H 8C 9C JD KS
    - 7S 7D 10H 10D AS AD
    deck: 9S AH QS 8D KC
    attacker: 1
    table: 7H/9H 9D
    passed:
    - 1
    shown: 6C 7S 7D 10H 10D KS AS AD
  ask: best
  difficulty: 4
- id: mid-450dc202
  position:
    trump: H
    hands:
    - 7C 9S 9D QS QD QC KS KC
    - 6C 7H 8H JH AC
    - 9C 10S 10H 10C JD JC QH KH
    deck: KD JS AH 6H
    table: 7S/AS 7D
    shown: 7H 7C 8H 9S 10S 10H JD JC QS QC KS KC
  ask: best
  difficulty: 4
- id: mid-868f789a
  position:
    trump: C
    hands:
    - 6H 6C QC KD KC
    - 9C QS QH AS AH AD AC
    - 8H 8C 10C JD JC QD
    deck: JH 6D 7C
    table: 6S
    shown: 8C 9C QS QH KD AS AH AD AC
  ask: best
  difficulty: 4
- id: mid-fa21ca35
  position:
    trump: C
    hands:
    - 7C 8S 10S 10D JC QH
    - 10H 10C AH AC
    - 8H 9H JS JH JD QS QD KH AD
    deck: 7H KD AS QC 7S 7D KS 9D 8D 8C KC 9C
    attacker: 1
    table: 6S/9S 6H
    shown: 9H JS JH JD QS QD
  ask: best
  difficulty: 4
- id: mid-b9a3b035
  position:
    trump: S
    hands:
    - 7D 10H JS KD AS AH
    - 6H 7C QC KS KH AC
    - 7H 9S 9D JH JC
    - 8H 9C 10C JD QH QD
    deck: 6S 6C KC 10D 9H 8D AD 8S QS 8C 7S 10S
    attacker: 2
    table: 6D
    shown: 9S
  ask: best
  difficulty: 4
- id: mid-e6f2ac71
  position:
    trump: H
    hands:
    - 8H 10S 10H 10D KS
    - 7D 9H QH KH
    - JS JD JC QS QD QC
    - 7C 8S 8D 8C 10C JH KD
    deck: 7S KC 7H
    table: 9C/6H 6D/9D 9S
    passed:
    - 0
    - 2
    shown: 8S 8D 8C
  ask: best
  difficulty: 4
- id: mid-8b4dfeaf
  position:
    trump: C
    hands:
    - 6H 6C 10C JS JD AD
    - 9C 10H JH KH KC AS
    - 9S 9H 10D QC AC
    deck: AH KD 10S 6S 7C JC
    attacker: 2
    table: 7D
    shown: 6C
  ask: best
  difficulty: 4
- id: mid-bc68e009
  position:
    trump: D
    hands:
    - 8S 8D 9S KC AC
    - 10D JS JH JC QS QH
    - 6D 9C KD AS
    deck: 6C 9H QC AD 9D JD
    attacker: 2
    table: 7H/8H 8C
    shown: 8S 8D 9S
  ask: best
  difficulty: 4
