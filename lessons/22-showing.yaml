format: 1
id: showing
skill: showing
title:
  en: Showing the trump
  ru: Проездной
summary:
  en: Some tables let you transfer with a trump and keep it.
  ru: Кое-где козырем можно перевести и оставить его себе.

steps:
  - id: showing-keep-it
    say:
      en: >-
        Here the trump of the attack’s rank need only be shown: the attack moves on, and you keep the card. It is
        called «проездно́й» (pra-yiz-NOY), a travel pass.
      ru: >-
        Здесь козырь того же достоинства достаточно показать: атака уходит дальше, а карта остаётся у вас. Это
        и есть проездной.
    position:
      rules: {variant: perevodnoy, show_trump: true}
      trump: H
      hands: [8H 6D 10S JC QD KS, 5]
      deck: +13 JH
      attacker: 1
      table: 8C
    ask: legal
    about: show 8H

  - id: showing-only-a-trump
    say:
      en: You hold an eight again, but look at its suit.
      ru: У вас снова восьмёрка, но посмотрите на её масть.
    position:
      rules: {variant: perevodnoy, show_trump: true}
      trump: H
      hands: [8D 6D 10S JC QD 7H, 5]
      deck: +13 JH
      attacker: 1
      table: 8C
    ask: legal
    about: show 8D

  - id: showing-short-hand
    say:
      en: Showing adds no card to the table. That matters when the next player has only one.
      ru: Показ не добавляет карт на стол. Это важно, когда у следующего игрока всего одна.
    position:
      rules: {variant: perevodnoy, show_trump: true}
      trump: S
      hands: [9S 6D 7C, 1]
      attacker: 1
      table: 9H
    ask: transfer

  - id: showing-once
    say:
      en: You showed your trump, and Fox sent the attack back with another eight.
      ru: Вы показали козырь, а Лиса перевела обратно второй восьмёркой.
    position:
      rules: {variant: perevodnoy, show_trump: true}
      trump: H
      hands: [8H QD JD 10C, 3]
      attacker: 1
      table: 8C 8S
      showed: true
    ask: legal
    about: show 8H

  - id: showing-then-laying
    say:
      en: A trump that has been shown is still an ordinary card.
      ru: Показанный козырь остаётся обычной картой.
    position:
      rules: {variant: perevodnoy, show_trump: true}
      trump: H
      hands: [8H QD JD 10C, 3]
      attacker: 1
      table: 8C 8S
      showed: true
    ask: transfer
    then:
      en: Remember that after a showing, everybody knows who holds that trump.
      ru: Помните, что после показа все знают, у кого этот козырь.
