format: 1
id: swapping
skill: customs
title:
  en: Swapping the six
  ru: Замена козыря
summary:
  en: At some tables the lowest trump buys the card under the deck.
  ru: Кое-где младший козырь меняют на карту под колодой.

steps:
  - id: swap-the-six
    say:
      en: Here the six of trumps can be exchanged for the face-up card. It does not cost you your turn.
      ru: Здесь козырную шестёрку можно обменять на открытую карту. Ход при этом не теряется.
    position:
      rules: {swap_trump: true}
      trump: H
      hands: [6H 7C 9S 10D JC KS, 6]
      deck: +15 AH
    ask: swap

  - id: swap-only-the-lowest
    say:
      en: Your lowest trump is the seven.
      ru: Ваш младший козырь — семёрка.
    position:
      rules: {swap_trump: true}
      trump: S
      hands: [7S 8C 9H 10D JC KH, 6]
      deck: +11 KS
    ask: legal
    about: swap

  - id: swap-in-defence
    say:
      en: You may swap on any turn of yours, even as the defender. Just now that would help.
      ru: Менять можно в любой свой ход, даже когда отбиваетесь. Сейчас это как раз пригодится.
    position:
      rules: {swap_trump: true}
      trump: D
      hands: [6D 7C 8S 9H JC QS, 5]
      deck: +7 QD
      attacker: 1
      table: 10D
    ask: swap
    then:
      en: Now you can beat the ten of trumps.
      ru: Теперь козырную десятку есть чем побить.

  - id: swap-too-late
    say:
      en: You have kept the six until the deck ran out.
      ru: Вы держали шестёрку, пока не кончилась колода.
    position:
      rules: {swap_trump: true}
      trump: C
      hands: [6C 9S JH, 4]
    ask: legal
    about: swap
