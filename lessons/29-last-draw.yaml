format: 1
id: last-draw
skill: last_draw
title:
  en: The face-up trump
  ru: Открытый козырь
summary:
  en: Count who will draw the last card of the deck.
  ru: Считайте, кому достанется последняя карта колоды.

steps:
  - id: last-draw-example
    say:
      en: Two cards are left, and the ace of trumps is the last. The attacker draws first.
      ru: В колоде две карты, и последняя — козырный туз. Первым добирает тот, кто ходил.
    position:
      trump: H
      hands: [7S 7H 8C JC QS KD, 9S 10H 9D 10C QD KC]
      deck: 8D AH
      moves: [attack 7S, beat 7S with 9S, attack 7H, beat 7H with 10H, pass]
    seat: 0
    ask: watch
    then:
      en: You gave up a small trump, needed two cards, and drew the ace.
      ru: Вы отдали мелкий козырь, добрали две карты — и получили туза.

  - id: last-draw-count
    say:
      en: "Count it out: each draws up to six, and the attacker goes first."
      ru: "Посчитайте: каждый добирает до шести, начиная с того, кто ходил."
    position:
      trump: C
      hands: [7C JS QD KH, 4]
      deck: +2 AC
      table: 8S/9S 8D/10D
    ask: who-gets-trump

  - id: last-draw-1
    say:
      en: If you pass now, you draw one card and Fox draws the other.
      ru: Если сейчас сказать «бито», одну карту доберёте вы, а другую — Лиса.
    position:
      trump: S
      hands: [10S JH JD QS KC, 7S 7C 9H 10H JS]
      deck: 6S AS
      table: 6D/10D
    ask: best
    then:
      en: You trade the ten of trumps for the ace.
      ru: Вы меняете козырную десятку на туза.

  - id: last-draw-2
    say:
      en: Count the draw again before you end the bout.
      ru: Прежде чем закончить заход, снова посчитайте добор.
    position:
      trump: C
      hands: [7C JC QC KD AS, 8S 8D 9C 10S KC]
      deck: 8C AC
      table: 9D/JD
      shown: KC
    ask: best

  - id: last-draw-even-a-small-one
    say:
      en: This time the face-up trump is only an eight. Is it worth the race?
      ru: На этот раз открытый козырь — всего лишь восьмёрка. Стоит ли за него бороться?
    position:
      trump: H
      hands: [7H 9S 10C QH QD, 6H 6C 9D KD KC]
      deck: JS 8H
      table: 6D/7D
      shown: 6H KD KC
    ask: best
    then:
      en: You lose nothing, and Fox has to spend a trump or take.
      ru: Вы ничего не теряете, а Лисе придётся отдать козырь или взять.
