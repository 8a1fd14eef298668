format: 1
id: safe-covers
skill: safe_covers
title:
  en: Safe covers
  ru: Надёжная защита
summary:
  en: Beat with a rank that is on the table already.
  ru: Бейте достоинством, которое уже есть на столе.

steps:
  - id: safe-covers-example
    say:
      en: You beat the second six as cheaply as you can. Watch what that lets in.
      ru: Вторую шестёрку вы бьёте как можно дешевле. Посмотрите, что из этого выйдет.
    position:
      trump: C
      hands: [7D 10S 10D QS AH KH, 9S 7H JS JH 8D KD, 6S 6D 7S QH QD KS]
      deck: rest JC
      attacker: 2
      moves: [attack 6S, beat 6S with 10S, attack 6D, beat 6D with 7D, attack 7S]
    seat: 0
    ask: watch
    then:
      en: Now both opponents may throw in sevens. The 10♦ would have let in nothing new.
      ru: Теперь оба соперника могут подкидывать семёрки. А после 10♦ ничего нового подкинуть было бы нельзя.

  - id: safe-covers-1
    say:
      en: Look at the ranks on the table before you choose.
      ru: Прежде чем выбрать, посмотрите, какие достоинства уже на столе.
    position:
      trump: D
      hands: [8D 10C JH JC AD, 9H 10S QD KS KD AS, JD QH QC KC]
      deck: AC 9D 6D QS 7D 6H 10H KH AH 9S 8C 10D
      attacker: 2
      table: 6S/JS 6C
      shown: QD
    ask: best
    then:
      en: Jacks could be thrown in anyway, so this one costs you nothing more.
      ru: Валетов и так можно было подкидывать, поэтому хуже не стало.

  - id: safe-covers-2
    say:
      en: Two clubs will do, and they are only one rank apart.
      ru: Подходят две трефы, и разница между ними — одна ступень.
    position:
      trump: S
      hands: [8C 9H 9C 10H KS, 8S 9S 10C JS QC AS, 10S 10D QH KH KD]
      deck: 8H 8D 6S
      attacker: 2
      table: 7D/9D 7C
      shown: 10S KH KD
    ask: best

  - id: safe-covers-even-an-ace
    say:
      en: When the deck is nearly gone, ending the attack is worth a high card.
      ru: Когда колода на исходе, за конец атаки не жалко и крупной карты.
    position:
      trump: S
      hands: [6D JD AS AD, JH QS QH KS KH KD, 8H JS JC QD QC]
      deck: AH 8S
      attacker: 2
      table: 7H/9S 7C/AC 9D
      shown: 8H JS QD QC AS
    ask: best
    then:
      en: This matters most with three or more at the table, where several hands are waiting.
      ru: Важнее всего это втроём и больше, когда подкидывают сразу несколько игроков.
