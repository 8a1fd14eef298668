format: 1
id: may-transfer
skill: transfer
title:
  en: May you transfer?
  ru: Можно ли перевести?
summary:
  en: You need the attack’s rank, nothing beaten yet, and a next player with enough cards to answer.
  ru: Переводят картой того же достоинства, если ничего ещё не побито и следующему игроку хватает карт.

puzzles:
  - id: may-transfer-seven-of-clubs
    difficulty: 1
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: H
      hands: [7D 9S KS 10C QC JH, 6, 5]
      deck: +15 8H
      attacker: 2
      table: 7C
    ask: transfer

  - id: may-transfer-nine-of-diamonds
    difficulty: 1
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: S
      hands: [8D 10D 6H QH JC KS, 6, 5]
      deck: +13 AS
      attacker: 2
      table: 9D
    ask: transfer

  - id: may-transfer-jack-of-hearts
    difficulty: 1
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: C
      hands: [QH 7S 10S 8D AD 9C, 5]
      deck: +17 6C
      attacker: 1
      table: JH
    ask: legal
    about: transfer QH

  - id: may-transfer-six-of-spades
    difficulty: 1
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: D
      hands: [6H 6C 7S QS KH 10D, 6, 6, 5]
      deck: +9 JD
      attacker: 3
      table: 6S
    ask: transfers

  - id: may-transfer-ten-of-spades
    difficulty: 2
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: H
      hands: [10D 7S 8C KC AD 6H, 5]
      deck: +11 QH
      attacker: 1
      table: 10S
    ask: transfer

  - id: may-transfer-queen-of-clubs
    difficulty: 2
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: C
      hands: [QD 8S JS 9H AH 7C, 6, 5]
      deck: +7 10C
      attacker: 2
      table: QC
    ask: legal
    about: transfer QD

  - id: may-transfer-eight-of-hearts
    difficulty: 2
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: S
      hands: [6S 9H 7D JD 10C KC, 6, 5]
      deck: +11 8S
      attacker: 2
      table: 8H
    ask: legal
    about: transfer 6S

  - id: may-transfer-king-of-diamonds
    difficulty: 2
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: H
      hands: [KH KS AD QD 9H 7C, 5]
      deck: +7 JH
      attacker: 1
      table: KD
    ask: transfers

  - id: may-transfer-two-sixes
    difficulty: 3
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: C
      hands: [6S 9D JH AH 8C QS, 6, 5, 5]
      deck: +9 KC
      attacker: 3
      table: 6H 6D
    ask: transfer

  - id: may-transfer-nine-after-nine
    difficulty: 3
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: D
      hands: [9H KC 7S AS 8D, 6, 4]
      deck: +11 10D
      attacker: 2
      table: 9S/QS 9C
    ask: transfer

  - id: may-transfer-ace-of-clubs
    difficulty: 3
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: S
      hands: [AH 7S 10D, 1, 3]
      attacker: 2
      table: AC
    ask: transfer

  - id: may-transfer-seven-of-hearts
    difficulty: 3
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: D
      hands: [7S QC KD, 2, 4]
      attacker: 2
      table: 7H
    ask: legal
    about: transfer 7S

  - id: may-transfer-eight-after-eight
    difficulty: 4
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: H
      hands: [JS 8C QD 7H AC, 6, 4]
      deck: +7 9H
      attacker: 2
      table: 8S/10S 8D
    ask: transfers

  - id: may-transfer-two-tens
    difficulty: 4
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: S
      hands: [10C JH 8S KD, 2, 5, 3]
      attacker: 3
      table: 10H 10D
    ask: legal
    about: transfer 10C

  - id: may-transfer-queen-of-spades
    difficulty: 4
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: C
      hands: [QH 9D 7C, "", 3, 1]
      attacker: 3
      table: QS
    ask: transfer

  - id: may-transfer-eight-of-diamonds
    difficulty: 4
    say:
      en: "Perevodnoy, with a house rule: no transfers until the first discard."
      ru: Играем в переводного, но до первого отбоя не переводят.
    position:
      rules: {variant: perevodnoy, early_transfer: false}
      trump: S
      hands: [8H JD 6C KC 10H QS, 6, 5]
      deck: +11 7S
      attacker: 2
      table: 8D
    ask: transfer

  - id: may-transfer-three-nines
    difficulty: 5
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: H
      hands: [9H AS JC 6D, 4, 2, 1]
      attacker: 3
      table: 9S 9D 9C
    ask: legal
    about: transfer 9H

  - id: may-transfer-two-kings
    difficulty: 5
    say:
      en: The game is perevodnoy.
      ru: Играем в переводного.
    position:
      rules: perevodnoy
      trump: D
      hands: [KS AH 8D 10C, "", 2, 4, 2]
      attacker: 4
      table: KH KC
    ask: transfer
