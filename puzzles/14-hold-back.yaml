format: 1
id: hold-back
title: {en: Hold back the throw-in, ru: Вовремя спасуйте}
summary: {en: 'A throw-in can help the defender shed a card, or cost you one that you need. Sometimes it is the
    pass that wins.', ru: 'Подкинув, можно помочь сопернику сбросить карту или лишиться нужной. Иногда выигрывает
    именно пас.'}
skill: endgame
puzzles:
- id: end-873c5e88
  position:
    trump: C
    hands: [6C 8S, 6H 7S 9C]
    table: 6S/7C
  ask: win
- id: end-e6a91b8a
  position:
    trump: S
    hands: [6S 8C, 8D 9D QS]
    table: 6C/QC
  ask: win
- id: end-ffa58dd7
  position:
    trump: C
    hands: [JS QH, 6H JH KH]
    table: AD/QC
  ask: win
- id: end-65ef5866
  position:
    trump: H
    hands: [8C 10D, 6D 7C AH]
    table: 10H/JH
  ask: win
- id: end-b84e12bf
  position:
    trump: S
    hands: [10S 10H JH QD, 8H AH]
    table: JD/JS
  ask: win
- id: end-edc89236
  position:
    trump: H
    hands: [JH AD, 6S QH QC KD AS]
    table: JS/QS
  ask: win
- id: end-f50a7515
  position:
    trump: D
    hands: [6H 10H QD, 7C 8C 10S]
    table: QC/KC
  ask: win
- id: end-c614e41e
  position:
    trump: H
    hands: [6C JC AH, 7S 9S]
    table: AC/7H
  ask: win
- id: end-554e6ba0
  position:
    trump: H
    hands: [6C 9S QH, 6S QS]
    table: 7D/QD
  ask: win
- id: end-dee465a6
  position:
    trump: D
    hands: [6H 7C KD, 9S QC]
    table: AH/7D
  ask: win
  difficulty: 2
- id: end-43a56c16
  position:
    trump: H
    hands: [10H 10D QS, 8S 8C AS]
    table: 8D/QD
  ask: win
  difficulty: 2
- id: end-e78cd196
  position:
    trump: C
    hands: [9C JS KH, 10S JH]
    table: 9S/7C
  ask: win
  difficulty: 2
- id: end-8b9dd265
  position:
    trump: C
    hands: [6H 10C KS, 9S AH]
    table: JS/6C
  ask: win
  difficulty: 2
- id: end-d4157ee4
  position:
    trump: H
    hands: [6C 7C JS QD, 9S 10D JD AS]
    table: 10C/JH
  ask: win
  difficulty: 2
- id: end-e94fdd74
  position:
    trump: D
    hands: [7H 7C 9H 10S QC, 8S 9S]
    table: 9C/8D
  ask: win
  difficulty: 2
- id: end-465fe15d
  position:
    trump: S
    hands: [7D 9S 9H 9D KH, 10H KC]
    table: 10D/KS
  ask: win
  difficulty: 2
- id: end-5eadab1d
  position:
    rules: perevodnoy
    trump: D
    hands: [6S 9C QD, 6C 7H 8S 9S 9D]
    table: QS/7D
  ask: win
  difficulty: 2
- id: end-d9a22246
  position:
    trump: C
    hands: [8H 8C 9D QD, 9H 10D]
    table: AH/9C
  ask: win
  difficulty: 2
- id: end-908ab31d
  position:
    trump: H
    hands: [6H 6D 10C QS, 6C 7C 8S 8D]
    table: 7S/10H
  ask: win
  difficulty: 3
- id: end-39abcd0c
  position:
    trump: C
    hands: [7H 9S 10C QS QD, 7S 10D JS QH]
    table: 9D/6C
  ask: win
  difficulty: 3
- id: end-30f5b242
  position:
    trump: C
    hands: [8D 10H 10C QD, 9D KH]
    table: 8S/KS
  ask: win
  difficulty: 3
- id: end-3f9e3666
  position:
    trump: C
    hands: [7D 7C 9D 10D QS, 7S 9S]
    table: 9C/QC
  ask: win
  difficulty: 3
- id: end-4f603d27
  position:
    trump: D
    hands: [9S KD AS, 7S 7C QS KH]
    table: JS/9D
  ask: win
  difficulty: 3
- id: end-c4515788
  position:
    rules: perevodnoy
    trump: D
    hands: [8H 8C 9S 9D QH, 8S 10H 10C]
    table: QS/10D
  ask: win
  difficulty: 3
- id: end-afb9f97b
  position:
    trump: C
    hands: [6D 7H 10D KS, 7D 8D]
    table: 9S/7C
  ask: win
  difficulty: 3
- id: end-c0153d6e
  position:
    trump: D
    hands: [8D 8C 9C AS, 8H 9H 10S]
    table: 10D/AD
  ask: win
  difficulty: 3
- id: end-2dbd4e1a
  position:
    trump: H
    hands: [10S JS KS KD AH, 7C JC KH]
    table: AD/JH
  ask: win
  difficulty: 4
- id: end-77175eab
  position:
    trump: C
    hands: [6D 8H QH KC, 6H 8S 10D JH QS]
    table: JC/QC
  ask: win
  difficulty: 4
- id: end-93c1ccf1
  position:
    rules: perevodnoy
    trump: D
    hands: [7S 8S 9H AH, 6S 6H 7C JH]
    table: 10D/AD
  ask: win
  difficulty: 4
- id: end-8b6ebd72
  position:
    trump: S
    hands: [6S 6C JS KH AS, 6H 10S JD KS]
    table: 10C/JC
  ask: win
  difficulty: 4
- id: end-6cd76489
  position:
    trump: S
    hands: [7C 8S 10D JD QC, 8D 9D 10C JS]
    table: 9H/10S
  ask: win
  difficulty: 4
- id: end-88b49b3b
  position:
    rules: perevodnoy
    trump: S
    hands: [6C 10C JH KS, 6H 10D JD KH]
    table: QD/6S
  ask: win
  difficulty: 4
- id: end-5adbe6fa
  position:
    trump: D
    hands: [6H 8C QH QD KS, 6C 8H]
    table: QC/JD
  ask: win
  difficulty: 5
- id: end-9da28b9c
  position:
    trump: H
    hands: [6C 7H 9S 9C QS, 8C QD AS]
    table: 7D/AH
  ask: win
  difficulty: 5
- id: end-54f4a501
  position:
    trump: C
    hands: [9D QD KD KC, 6S 7D 9C JD KS]
    table: QC/AC
  ask: win
  difficulty: 5
- id: end-3e33474e
  position:
    rules: perevodnoy
    trump: H
    hands: [7H 7D QC KD KC, 7S QD KS]
    table: 8H/QH
  ask: win
  difficulty: 5
