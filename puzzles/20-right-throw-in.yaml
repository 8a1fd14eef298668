format: 1
id: right-throw-in
title: {en: The right throw-in, ru: 'Что подкинуть?'}
summary: {en: 'When several cards fit, the cheapest is not always the one. Look at what each leaves you with.',
  ru: 'Когда подходит несколько карт, самая мелкая не всегда лучшая. Смотрите, с чем вы останетесь.'}
skill: endgame
puzzles:
- id: end-2a68175e
  position:
    trump: H
    hands: [7H 7D, 9D]
    table: 6S/7S
  ask: win
- id: end-dfc1694f
  position:
    trump: D
    hands: [KH KD, 8D]
    table: 7C/KC
  ask: win
- id: end-2b3848d2
  position:
    trump: D
    hands: [7C JS, JC]
    table: 7S/JD
  ask: win
- id: end-4819c43e
  position:
    trump: D
    hands: [KS KD, AS]
    table: KH/AD
  ask: win
- id: end-82ce78c6
  position:
    trump: S
    hands: [9D KC, JD]
    table: KD/9S
  ask: win
- id: end-fa301b51
  position:
    trump: S
    hands: [6H 6D, AH]
    table: 6C/9C
  ask: win
- id: end-4934e1e4
  position:
    trump: H
    hands: [6S 10D, 8S]
    table: 6C/10H
  ask: win
- id: end-4e6628ba
  position:
    trump: H
    hands: [6C 10D KS, KC]
    table: 6S/10S
  ask: win
- id: end-c8c6c539
  position:
    trump: D
    hands: [QS QD KH, KS]
    table: QC/KC
  ask: win
- id: end-1d087c4d
  position:
    trump: D
    hands: [8C JS AD, 9C]
    table: 8D/JD
  ask: win
- id: end-4bbb05f0
  position:
    trump: C
    hands: [9D KD AH, 9H]
    table: AS/KC
  ask: win
- id: end-3b710066
  position:
    trump: D
    hands: [7D 8S 8H, KS]
    table: 7C/8C
  ask: win
- id: end-30155e34
  position:
    trump: C
    hands: [10S KH KD, KS]
    table: 10D/KC
  ask: win
  difficulty: 2
- id: end-88aa8a32
  position:
    trump: H
    hands: [7S 7D QD, 8S]
    table: KS/7H
  ask: win
  difficulty: 2
- id: end-c208765f
  position:
    trump: H
    hands: [7S 7H JC QS, QC]
    table: QD/JH
  ask: win
  difficulty: 2
- id: end-3d2459c3
  position:
    trump: D
    hands: [6D 7S 7C, 8S]
    table: 7H/7D
  ask: win
  difficulty: 2
- id: end-154b822b
  position:
    trump: S
    hands: [JH JD KS KC, QS]
    table: 8H/KH
  ask: win
  difficulty: 2
- id: end-a2e752c5
  position:
    trump: C
    hands: [8S 9H AH, 9S]
    table: 8H/9C
  ask: win
  difficulty: 2
- id: end-dcdcfee3
  position:
    trump: S
    hands: [7S 10D QS, JS]
    table: 7C/QC
  ask: win
  difficulty: 2
- id: end-de807463
  position:
    trump: D
    hands: [8H 8C QC, 10D 10C]
    table: 8S
    taking: true
  ask: win
  difficulty: 2
- id: end-73b9c7cd
  position:
    trump: D
    hands: [6H 9D QH, JH]
    table: 6D/QD
  ask: win
  difficulty: 2
- id: end-635b9a1d
  position:
    trump: H
    hands: [8S 8H 10S QC KH, KS]
    table: QD/10H
  ask: win
  difficulty: 2
- id: end-eac43af0
  position:
    trump: H
    hands: [10D JS AH AC, KS]
    table: AD/JH
  ask: win
  difficulty: 2
- id: end-ae3cfe69
  position:
    rules: perevodnoy
    trump: S
    hands: [8C JS KS KD, AD]
    table: JC/KC
  ask: win
  difficulty: 2
- id: end-d53eb7dd
  position:
    trump: S
    hands: [9H 10S 10C AD, 10H]
    table: AC/9S
  ask: win
  difficulty: 2
- id: end-cabd63a1
  position:
    trump: H
    hands: [8H 9C KS, 6H 6C KC]
    table: 9D/KD
  ask: win
  difficulty: 2
- id: end-4d00cfa0
  position:
    trump: D
    hands: [8S 10C QD KD, 10S]
    table: QH/8D
  ask: win
  difficulty: 3
- id: end-680129c6
  position:
    trump: C
    hands: [7D 7C QS AC, JC KD]
    table: 7S/QC
  ask: win
  difficulty: 3
- id: end-f500ecd1
  position:
    trump: D
    hands: [6D 6C 7S AS, 7C 9S 9D]
    table: AH/7D
  ask: win
  difficulty: 3
- id: end-8fed9fa8
  position:
    rules: perevodnoy
    trump: S
    hands: [7S 7H 10C JH JC, 10H]
    table: 7D/10D
  ask: win
  difficulty: 3
- id: end-edc07005
  position:
    trump: S
    hands: [7S 8C 10S JS, JH QS QC]
    table: 7D/8D
  ask: win
  difficulty: 3
- id: end-6560243c
  position:
    rules: perevodnoy
    trump: C
    hands: [6D QH QD AH, 7H 7D]
    table: QS/6C
  ask: win
  difficulty: 4
- id: end-11add21e
  position:
    rules: perevodnoy
    trump: H
    hands: [6S 6D 6C 7D 10S, 7S]
    table: 8S/6H
  ask: win
  difficulty: 4
- id: end-dc62f65b
  position:
    trump: C
    hands: [8S 8H 8D QH, JD QC]
    table: JH/8C
  ask: win
  difficulty: 4
- id: end-882840f6
  position:
    trump: H
    hands: [7C 9S 9C KH KD, QS]
    table: JS/9H
  ask: win
  difficulty: 4
- id: end-30e40d93
  position:
    rules: perevodnoy
    trump: C
    hands: [8S QS KS KD, 9D JD QH AD]
    table: KC KH
    taking: true
  ask: win
  difficulty: 4
