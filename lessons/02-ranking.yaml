format: 1
id: ranking
skill: ranking
title:
  en: Which card is higher
  ru: Какая карта старше
summary:
  en: From the six up to the ace.
  ru: От шестёрки до туза.

steps:
  - id: ranking-numbers
    say:
      en: "Within a suit, a higher card is stronger: it beats a lower one. With numbers, bigger is higher."
      ru: "В одной масти старшая карта сильнее: она бьёт младшую. Чем больше число, тем карта старше."
    cards: 6D 9D 7D 8D
    ask: strongest

  - id: ranking-numbers-in-order
    say:
      en: The six is the lowest card in the game.
      ru: Шестёрка — самая младшая карта в игре.
    cards: 6C 7C 9C 10C
    ask: order

  - id: ranking-jack-over-ten
    say:
      en: The picture cards are above all the numbers. Even the lowest of them, the jack, beats the ten.
      ru: Картинки старше любых чисел. Даже самая младшая из них, валет, бьёт десятку.
    cards: 8H 10H JH 9H
    ask: strongest

  - id: ranking-pictures
    say:
      en: The queen is above the jack, and the king is above the queen.
      ru: Дама старше валета, а король старше дамы.
    cards: JS KS 10S QS
    ask: strongest

  - id: ranking-ace
    say:
      en: The ace shows a single suit sign, but it is not worth 1. It is the highest card of its suit.
      ru: На тузе всего один значок, но это не единица. Туз — самая старшая карта в масти.
    cards: KC 6C AC QC
    ask: strongest

  - id: ranking-whole-ladder
    essential: true
    say:
      en: >-
        A higher card beats a lower one of its suit. The ranks, lowest first: 6, 7, 8, 9, 10, jack (J), queen
        (Q), king (K), ace (A).
      ru: >-
        Старшая карта бьёт младшую той же масти. Достоинства карт, от младшего: 6, 7, 8, 9, 10, валет (В),
        дама (Д), король (К), туз (Т).
    cards: 6H 10H JH KH AH
    ask: order

  - id: ranking-from-memory
    say:
      en: Now without a reminder.
      ru: А теперь без напоминания.
    cards: 7S 9S 10S JS QS AS
    ask: order
