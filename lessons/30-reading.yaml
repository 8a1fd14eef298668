format: 1
id: reading
skill: reading
title:
  en: Reading takes and passes
  ru: Чтение соперника
summary:
  en: What a player picks up, or does not play, tells you about their hand.
  ru: По тому, что игрок взял и чего не подкинул, видно, что у него на руках.

steps:
  - id: reading-example
    say:
      en: Watch what Fox picks up, and how she uses it.
      ru: Проследите, что возьмёт Лиса и как она этим воспользуется.
    position:
      trump: C
      hands: [9S 9H 9C 8S QC 10D, 7S 6D 8H 7H JD 8C]
      deck: KS KD rest 10C
      moves: [attack 9S, take, attack 9H, pass]
    seat: 0
    ask: watch
    then:
      en: She now holds two nines for certain. Any nine that you put on the table invites both.
      ru: Теперь у неё точно две девятки. Положите на стол девятку — и она подкинет обе.

  - id: reading-1
    say:
      en: Cards that were picked up lie face up here. At a real table you have to remember them.
      ru: Взятые карты здесь лежат в открытую. За настоящим столом их придётся помнить.
    position:
      trump: C
      hands: [9C 10H 10D QH QC, 7C 8C 9S 9H AS AC]
      deck: JS 8H KC 7H 9D QS JC AD 8D KH 10S 10C
      attacker: 1
      table: 7S/KS KD
      shown: 7C 9S 9H
    ask: best
    then:
      en: The cheaper trump would have brought both nines down on you.
      ru: На козырь подешевле прилетели бы обе девятки.

  - id: reading-2
    say:
      en: Fox picked up the J♠ earlier. Cover so that she cannot throw it in.
      ru: Раньше Лиса взяла В♠. Отбейтесь так, чтобы она не смогла его подкинуть.
    position:
      trump: H
      hands: [6D JH QH KD AS, 10S JS KH AC]
      deck: AH 7H 8H 10H
      attacker: 1
      table: 7C/9H 9C
      shown: JS QH
    ask: best

  - id: reading-a-pass
    say:
      en: Bear led a seven, you beat it with a nine, and he passed. He has drawn one card since.
      ru: Медведь пошёл с семёрки, вы побили девяткой, и он ничего не подкинул. С тех пор он добрал одну карту.
    ask: choice
    prompt:
      en: Now he leads a six, and you could beat it with an eight or a nine. Which is safer?
      ru: Теперь он ходит с шестёрки, а побить её можно восьмёркой или девяткой. Чем надёжнее?
    options:
      - text:
          en: The nine
          ru: Девяткой
        right: true
        why:
          en: With a plain nine he would have thrown it in, so he probably has none.
          ru: Будь у него некозырная девятка, он бы её подкинул. Значит, скорее всего, её нет.
      - text:
          en: The eight
          ru: Восьмёркой
        why:
          en: It is cheaper, but you know nothing about his eights. His pass told you about another rank.
          ru: Так дешевле, но про его восьмёрки вы ничего не знаете. А про другое достоинство его пас кое-что сказал.
    then:
      en: A pass is a hint and no proof, and it fades as he draws.
      ru: Пас — это намёк, а не доказательство, и с каждым добором он значит всё меньше.
