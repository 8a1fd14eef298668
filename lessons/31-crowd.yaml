format: 1
id: crowd
skill: crowd
title:
  en: Three or four players
  ru: Игра втроём и вчетвером
summary:
  en: You need only not to be last, and several hands throw in on you.
  ru: Достаточно не остаться последним, зато подкидывают вам сразу несколько игроков.

steps:
  - id: crowd-example
    say:
      en: You trump a single seven, and three players may throw in. Watch.
      ru: Вы бьёте козырем одну семёрку, а подкидывать могут трое. Смотрите.
    position:
      trump: C
      hands: [6H 6D 8C 10S QS AS, 6S 9S 9D 10C QH KC, 7S 8D 9H JH JD AH, 7D 7C 8H JC QC AD]
      deck: +11 AC
      attacker: 3
      moves: [attack 7D, beat 7D with 8C, attack 8H, take]
    seat: 0
    ask: watch
    then:
      en: You have to take after all, and more than the one card.
      ru: Брать всё равно пришлось, и уже не одну карту.

  - id: crowd-1
    say:
      en: The same lead again. Think of what will follow your cover.
      ru: Тот же ход ещё раз. Подумайте, что подкинут к вашей карте.
    position:
      trump: C
      hands: [6H 6D 8C 10S QS AS, 6S 9S 9D 10C QH KC, 7S 8D 9H JH JD AH, 7C 8H JC QC AD]
      deck: 10H 10D 6C JS KD 8S QD 9C 7H KH KS AC
      attacker: 3
      table: 7D
      shown: 7C
    ask: best
    then:
      en: In a crowd a defence seldom ends with one card, so an early take is often the cheap way out.
      ru: В компании защита редко кончается одной картой, поэтому взять сразу часто выходит дешевле.

  - id: crowd-2
    say:
      en: Three are playing, and the deck will last a while yet.
      ru: Играют трое, и колоды хватит ещё надолго.
    position:
      trump: H
      hands: [7D 8D 9C 10D KH, 7S 7C 8S 9H QD QC, 6H JS KS AD]
      deck: 9D AS 6S 10H AC 6D 8C 9S 7H JH
      attacker: 2
      table: 10S/8H 10C
      shown: 9H
    ask: best
    then:
      en: You keep both trumps for the ending, where the loser is decided.
      ru: Оба козыря останутся на концовку, а всё решается именно там.

  - id: crowd-3
    say:
      en: Four are playing. How many hands are waiting for your next card?
      ru: Играют четверо. Сколько игроков ждёт вашей следующей карты?
    position:
      trump: C
      hands: [7H 7C JS QS QD, 6H 7D 10D JD KS KC, 7S 8H 10S 10H QH KH, 6C KD AS AD]
      deck: JC 10C 6S JH 6D AH 8D 9C AC 9D 8C QC
      attacker: 3
      table: 8S/9S 9H
      shown: 6C
    ask: best

  - id: crowd-beat-when-cheap
    say:
      en: Taking is not the answer to everything. Here you can close the door.
      ru: Но брать стоит не всегда. Здесь можно отбиться, ничего не открыв.
    position:
      trump: D
      hands: [9C JD JC AH, 9S 9H 10H QS QH QD KH KD KC, 8D 10D AS AD AC]
      deck: 7C QC 9D
      attacker: 2
      table: 7S/8S 8H/JH 8C
      passed: [2]
      shown: 10H JC QS QH QD KH KD KC
    ask: best
