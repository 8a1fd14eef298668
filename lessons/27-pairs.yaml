format: 1
id: pairs
skill: pairs
title:
  en: Pairs
  ru: Пары
summary:
  en: Two cards of one rank leave your hand in one attack.
  ru: Две карты одного достоинства уходят за одну атаку.

steps:
  - id: pairs-example
    say:
      en: Your lowest card is the 7♣, but you lead an eight. Watch why.
      ru: Самая мелкая карта у вас — 7♣, но вы ходите с восьмёрки. Посмотрите зачем.
    position:
      trump: H
      hands: [7C 8S 8D QS KD 10H, 9S JD 6C 9C AC 6H]
      deck: rest JH
      moves: [attack 8S, beat 8S with 9S, attack 8D, beat 8D with JD, pass]
    seat: 0
    ask: watch
    then:
      en: Two small cards have gone instead of one, and you have drawn two new ones.
      ru: Ушли две мелкие карты вместо одной, и вы добрали две новые.

  - id: pairs-1
    say:
      en: Which lead lets you carry on, whatever the answer?
      ru: С какой карты пойти, чтобы при любом ответе было что подкинуть?
    position:
      trump: D
      hands: [6H 8D 10C JS JH AS, 7D 10H 10D QD QC AH]
      deck: 10S AD
      shown: QC AS
    ask: best
    then:
      en: The second jack follows the first, and two cards gone would bring you the face-up ace.
      ru: За первым валетом пойдёт второй, а сбросив две карты, вы доберёте и открытого туза.

  - id: pairs-2
    say:
      en: A pair is worth keeping when you defend, too.
      ru: Пару стоит беречь и в защите.
    position:
      trump: H
      hands: [8H 8C QH KC AS AC, 9H QS KS KH AH]
      deck: 9S JH
      attacker: 1
      table: 6S
      shown: 8C AS AC
    ask: best
    then:
      en: Two aces make a strong attack, and are worth a small trump.
      ru: Два туза — сильная атака, ради неё не жалко мелкого козыря.

  - id: pairs-3
    say:
      en: Four are playing. Three of a kind work in the same way.
      ru: Играют четверо. С тройкой всё так же, как с парой.
    position:
      trump: H
      hands: [6D 7S 7D 7C 8S KH, 6H 8C 9S 9D JH KS, 6S 6C 8D 9C 10H 10C AS AD AC, 7H 9H QH KD KC AH]
      deck: 10D 10S 8H
      shown: 6S 7H 10H 10C AS AD AC
    ask: best
    then:
      en: Half your hand can go in one bout.
      ru: За один заход может уйти половина ваших карт.

  - id: pairs-trump-twin
    say:
      en: Only a trump will beat this queen. Which one can you spare?
      ru: Эту даму бьёт только козырь. Каким из них можно пожертвовать?
    position:
      trump: D
      hands: [9H 9D 10D QC AC, JS JC KS KH KD]
      deck: 9C JD AD
      attacker: 1
      table: 10H/QH QS
      shown: JS KH KD
    ask: best
    then:
      en: The 9♦ has a twin, and the ten adds no new rank to the table.
      ru: У 9♦ есть пара, а десятка к тому же не добавляет нового достоинства.
