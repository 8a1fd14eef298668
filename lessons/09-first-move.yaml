format: 1
id: first-move
skill: first_move
title:
  en: The deal and the first move
  ru: Сдача и первый ход
summary:
  en: Six cards each, turn up the trump, and the lowest trump starts.
  ru: Каждому по шесть карт, а начинает тот, у кого младший козырь.

steps:
  - id: first-move-deal
    say:
      en: To start a game, shuffle and deal six cards each. The rest become the deck.
      ru: Перед партией карты тасуют и сдают каждому по шесть. Остальные будут колодой.
    position:
      trump: D
      hands: [7S KS 9H 10D 6C JC, 6, 6]
      deck: rest QD
    ask: choice
    prompt:
      en: Which card names the trump?
      ru: Какая карта показывает козырь?
    hint:
      en: Look at the deck on the table.
      ru: Посмотрите на колоду на столе.
    options:
      - text:
          en: The top one
          ru: Верхняя
        why:
          en: The top of the deck stays face down, to be drawn first.
          ru: "Верхняя карта колоды закрыта: её доберут первой."
      - text:
          en: The bottom one
          ru: Нижняя
        right: true
        why:
          en: The bottom card goes face up, with the deck laid across it so that everyone can see it.
          ru: Нижнюю карту кладут лицом вверх, а колоду — поперёк неё, чтобы козырь был всем виден.
      - text:
          en: Any you like
          ru: Любая
        why:
          en: Nobody chooses trumps. The shuffle decides.
          ru: "Козырь никто не выбирает: как стасовали, так и вышло."

  - id: first-move-lowest-trump
    essential: true
    say:
      en: >-
        Deal six cards each and turn up the trump. Whoever holds the lowest trump goes first. The hands are
        open here so that you can see.
      ru: >-
        Сдайте по шесть карт и откройте козырь. Начинает тот, кому достался младший козырь. Здесь все карты
        открыты, чтобы вам было видно.
    position:
      trump: H
      hands: [7S QS 10H 8D JC AC, 9S 6H KH 10D QD 8C]
      deck: rest JH
    ask: who-starts
    then:
      en: At a real table, people simply call out their lowest trump, and may show it.
      ru: За настоящим столом свой младший козырь просто называют, а если попросят — показывают.

  - id: first-move-no-six
    say:
      en: >-
        Often nobody has the six of trumps. Then the lowest one that was dealt decides. Plain sixes do not
        count.
      ru: >-
        Часто козырной шестёрки ни у кого нет. Тогда решает младший из сданных козырей. Простые шестёрки не в
        счёт.
    position:
      trump: S
      hands: [10S AS 6H 9D QD 7C, JS 7H KH 6D 6C 10C, 8S 9H QH JD AD KC]
      deck: rest QS
    ask: who-starts

  - id: first-move-face-up-six
    say:
      en: The face-up card belongs to the deck, not to any player.
      ru: Открытая карта — часть колоды, она ничья.
    position:
      trump: C
      hands: [8S JH AH 7D 9C KC, 6S QS 10H 9D KD JC, 7S AS 8H 6D 10C QC]
      deck: rest 6C
    ask: who-starts

  - id: first-move-any-lead
    say:
      en: Your 7♦ was the lowest trump, so you go first.
      ru: Младший козырь, 7♦, оказался у вас, так что первый ход ваш.
    position:
      trump: D
      hands: [7D KD 8S JS 10H QC, 9D 6S AS 7H KH 10C]
      deck: rest JD
    ask: legal
    about: attack 8S
    hint:
      en: The lowest trump says who leads. Does it also say what to lead?
      ru: Младший козырь решает, кто ходит. А решает ли он, с чего ходить?
    then:
      en: The lowest trump only decides who starts. Keep that trump for later.
      ru: Младший козырь решает только, кто начнёт. Сам он вам ещё пригодится.

  - id: first-move-redeal
    essential: true
    say:
      en: If nobody at all holds a trump, the cards are shuffled and dealt again.
      ru: Если козырей нет ни у кого, карты тасуют и сдают заново.
    position:
      trump: S
      hands: [6H JH 8D KD 7C 10C, 9H AH 6D QD 9C KC]
      deck: rest 10S
    ask: who-starts

  - id: first-move-only-trump
    say:
      en: Check every hand before you call for a new deal.
      ru: Прежде чем требовать пересдачи, проверьте карты у всех.
    position:
      trump: D
      hands: [6S 9S 7H QH 8C JC, 7S KS 10H AH 6C QC, 10S JS 8H AD 9C KC]
      deck: rest 8D
    ask: who-starts
    then:
      en: If it is the only trump dealt, even the ace is the lowest.
      ru: Если других козырей на руках нет, то и туз — младший.

  - id: first-move-six-players
    say:
      en: Six players are dealt all 36 cards, so there is no deck to turn a card from.
      ru: Шестерым сдают все 36 карт, так что колоды не остаётся.
    cards: 7S JS 8H 10D QD KC
    ask: choice
    prompt:
      en: Which card names the trump?
      ru: Какая карта покажет козырь?
    hint:
      en: Which card would have been at the bottom of the deck?
      ru: Какая карта лежала бы в самом низу колоды?
    options:
      - text:
          en: The dealer’s last card
          ru: Последняя карта сдающего
        right: true
        why:
          en: It is the bottom card of the pack. The dealer shows it to everyone and keeps it.
          ru: Это и есть нижняя карта. Сдающий показывает её всем и оставляет себе.
      - text:
          en: The first card led
          ru: Карта первого хода
        why:
          en: "Trumps must be known earlier: they decide who leads."
          ru: "Козырь нужно знать раньше: от него зависит, кто ходит."
      - text:
          en: "None: there are no trumps"
          ru: "Никакая: играют без козыря"
        why:
          en: Every game of Durak has a trump suit.
          ru: Козырь есть в каждой партии.
