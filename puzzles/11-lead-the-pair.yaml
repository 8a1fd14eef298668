format: 1
id: lead-the-pair
title: {en: Lead the pair, ru: Ход с пары}
summary: {en: 'Lead one card of a pair and throw in the other: two cards leave your hand in one bout.', ru: 'Пойдите
    с одной карты из пары и подкиньте вторую: за один заход уйдут сразу две.'}
skill: endgame
puzzles:
- id: end-380b2c27
  position:
    rules: perevodnoy
    trump: C
    hands: [7H 9H KS KD, 7D 9D AS]
  ask: win
- id: end-2dbcaff8
  position:
    rules: perevodnoy
    trump: H
    hands: [8D JS JC AD, 8C AS]
  ask: win
- id: end-a1a7934d
  position:
    trump: D
    hands: [6H JS JC AD, 9H 9D QH]
  ask: win
  difficulty: 2
- id: end-36c65e39
  position:
    trump: S
    hands: [8S 9C JH JD, 8C KD KC]
  ask: win
  difficulty: 2
- id: end-556d5fe3
  position:
    rules: perevodnoy
    trump: C
    hands: [8D QC AS AH, 8C JD QH]
  ask: win
  difficulty: 2
- id: end-c0033666
  position:
    trump: C
    hands: [6H JD JC QC, 8H 8D 10C]
  ask: win
  difficulty: 2
- id: end-ea8d2d64
  position:
    trump: C
    hands: [6S 7H 7C AC, QS QD KC]
  ask: win
  difficulty: 2
- id: end-9cb251c5
  position:
    trump: C
    hands: [6D 9H 9C AC, 10D 10C]
  ask: win
  difficulty: 2
- id: end-e78d5e63
  position:
    trump: C
    hands: [9S 10S 10H 10C, 6H 6C]
  ask: win
  difficulty: 2
- id: end-dd51cf67
  position:
    trump: H
    hands: [7D 9S 9D KH, 6H 6C KD]
  ask: win
  difficulty: 2
- id: end-8dce88ba
  position:
    trump: D
    hands: [9H QD AH AC, 9D KS KD]
  ask: win
  difficulty: 2
- id: end-0aa7ff8a
  position:
    trump: C
    hands: [6H 7H 7D JD, 6S 9H KS]
  ask: win
  difficulty: 2
- id: end-01e90188
  position:
    trump: C
    hands: [8S 10C JH JC, 7S KC]
  ask: win
  difficulty: 2
- id: end-40f39bde
  position:
    rules: perevodnoy
    trump: S
    hands: [6D 8H 8D QD, 6C JC AH]
  ask: win
  difficulty: 2
- id: end-c948fa1e
  position:
    rules: perevodnoy
    trump: D
    hands: [7H 8H 8C QD, 7S QS QC KC]
  ask: win
  difficulty: 3
- id: end-489a43ec
  position:
    trump: D
    hands: [7H QH QC AH, 7C 10S 10H 10C AC]
  ask: win
  difficulty: 3
- id: end-0ee6cb7e
  position:
    trump: D
    hands: [7H JS JC QS, 7D 10S 10H JH QC]
  ask: win
  difficulty: 3
- id: end-a70b6408
  position:
    trump: D
    hands: [7D 10C JD JC, 6D 7H 8S 9D]
  ask: win
  difficulty: 3
- id: end-255dd8ff
  position:
    rules: perevodnoy
    trump: D
    hands: [8H 10S 10H QD, 8D 8C 9S QH]
  ask: win
  difficulty: 3
- id: end-5dc8b464
  position:
    rules: perevodnoy
    trump: C
    hands: [8S JH AH AD, 8C JS JD]
  ask: win
  difficulty: 3
- id: end-aecce9d0
  position:
    trump: H
    hands: [6C 8H AS AD, 8S 10S 10C QH]
  ask: win
  difficulty: 3
- id: end-2adae6a8
  position:
    rules: perevodnoy
    trump: S
    hands: [6C KH KC AH AC, 6H 8S AD]
  ask: win
  difficulty: 3
- id: end-1e9da528
  position:
    trump: S
    hands: [6D 9H 9C 10S 10H, 10D 10C QS]
  ask: win
  difficulty: 3
- id: end-510aef8d
  position:
    trump: D
    hands: [6C 8S 8H QD, 6S 6D 8C QS QC KD]
  ask: win
  difficulty: 3
- id: end-1a8faf1d
  position:
    trump: H
    hands: [6D JD JC QS QD, 6S 6H 6C KS KC]
  ask: win
  difficulty: 4
- id: end-7eca3669
  position:
    trump: C
    hands: [7D 8S 10H 10D JC KC, 8H 9C]
  ask: win
  difficulty: 4
- id: end-5deafb09
  position:
    trump: S
    hands: [6H 7S KH KD, 6S 6C 7H JC KS KC]
  ask: win
  difficulty: 4
- id: end-6716bb79
  position:
    trump: H
    hands: [7D 8S 9D 9C 10H KD, 7H JS JD]
  ask: win
  difficulty: 4
- id: end-c1fef73c
  position:
    trump: H
    hands: [7C QS QH QC, 7H 9H 10H 10D KH]
  ask: win
  difficulty: 4
- id: end-912f2de1
  position:
    trump: D
    hands: [9C JH JD AH AC, 6D 9S 9H 9D JC AS]
  ask: win
  difficulty: 4
- id: end-da83559b
  position:
    trump: D
    hands: [7C 9S 9C JS JD JC, 7S 7H 8D 8C 9H 9D]
  ask: win
  difficulty: 4
- id: end-c3abbf45
  position:
    trump: S
    hands: [6H 10S JD JC AH AD, 7H 10D JH AS]
  ask: win
  difficulty: 5
- id: end-d67bdf95
  position:
    trump: C
    hands: [6S 7H 7C JH JD KC, QC KS]
  ask: win
  difficulty: 5
- id: end-7b10e753
  position:
    trump: C
    hands: [8S 10D KC AS AH AC, 8D 8C 10C JC]
  ask: win
  difficulty: 5
- id: end-77c03b33
  position:
    trump: C
    hands: [7D 9S 9D 9C JS, 7S 7C 9H JD KH KD]
  ask: win
  difficulty: 5
- id: end-0c35466f
  position:
    trump: H
    hands: [6C JS JH JC AS AC, 6S 6H 8H 8D 8C JD]
  ask: win
  difficulty: 5
