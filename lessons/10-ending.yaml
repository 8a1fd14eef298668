format: 1
id: ending
skill: ending
title:
  en: The end of the game
  ru: Конец партии
summary:
  en: Going out, the durak, a drawn game and the next deal.
  ru: Кто выходит, кто остаётся дураком, когда бывает ничья и кому сдавать.

steps:
  - id: ending-going-out
    essential: true
    say:
      en: >-
        Once the deck is empty, nobody draws. A player who runs out of cards is out, and safe. The others play
        on.
      ru: >-
        Колода кончилась — добора больше нет. Кто остался без карт, тот вышел и уже не проиграет. Остальные
        играют дальше.
    position:
      trump: H
      hands: [7S QD 10H AC, 8C, JC 9D KS]
      attacker: 1
      moves: [attack 8C, beat 8C with JC, pass, pass]
    seat: 0
    ask: watch

  - id: ending-durak
    essential: true
    say:
      en: The last player left holding cards is the durak, and loses the game.
      ru: "Кто последним остался с картами, тот дурак: он проиграл."
    position:
      trump: S
      hands: ["", 2, ""]
      defender: 1
      table: 9H/KH
    ask: who-loses

  - id: ending-others-play-on
    say:
      en: You have just played your last card, and the deck is empty. Look at the other hands.
      ru: Вы только что положили последнюю карту, и колода пуста. Посмотрите, что у остальных.
    position:
      trump: D
      hands: ["", 1, 3]
      defender: 1
      table: 10C/QC
    ask: who-loses

  - id: ending-deck-not-empty
    say:
      en: Your hand is empty again. But have a look at the deck.
      ru: У вас снова нет карт. Но взгляните на колоду.
    position:
      trump: C
      hands: ["", 2]
      deck: 7H 9C
      table: 6S/8S 6D/10D 8H/JH 10S/QS JD/KD QH/AH
    ask: who-loses
    then:
      en: Nobody goes out while there are cards to draw.
      ru: Пока есть что добирать, из игры не выходят.

  - id: ending-last-answer
    say:
      en: "Fox has led her last card. The game is not over yet: a bout is always played to its end."
      ru: "Лиса пошла с последней карты. Но партия не окончена: заход всегда доигрывают."
    position:
      trump: H
      hands: [8H, ""]
      attacker: 1
      defender: 0
      table: KS
    ask: defend

  - id: ending-draw
    essential: true
    say:
      en: >-
        The defender may always answer the last card. If nobody has cards after that, nobody loses: it is a
        draw.
      ru: На последнюю карту всегда можно ответить. Если после этого карт нет ни у кого, то ничья.
    position:
      trump: H
      hands: ["", ""]
      attacker: 1
      defender: 0
      table: KS/8H
    seat: 0
    ask: who-loses
    then:
      en: "Some tables allow no draws: the defender finished last, and loses."
      ru: "Кое-где ничьих не признают: проигрывает тот, кто положил последнюю карту позже."

  - id: ending-cards-left-over
    say:
      en: Fox led her last card, and you have beaten it. Is this a draw too?
      ru: Лиса пошла с последней карты, и вы её побили. Это тоже ничья?
    position:
      trump: S
      hands: [AS KS, ""]
      attacker: 1
      defender: 0
      table: 9D/JD
    seat: 0
    ask: who-loses
    then:
      en: The best trumps are worth nothing if they are still in your hand.
      ru: Если карты остались на руках, не спасёт и то, что это старшие козыри.

  - id: ending-skip-empty-seats
    say:
      en: Players who are out are skipped, as if they had left the table.
      ru: Вышедших пропускают, как будто их нет за столом.
    position:
      trump: C
      hands: [8S KD 10C, "", 2, 3]
    ask: who-defends

  - id: ending-defender-goes-out
    say:
      en: Bear has beaten the attack with his last card.
      ru: Медведь отбился последней картой.
    position:
      trump: D
      hands: [7S JH QD, 2, "", 3]
      attacker: 1
      defender: 2
      table: 8C/KC
    seat: 0
    ask: who-leads-next

  - id: ending-who-deals
    say:
      en: The durak gathers the cards, shuffles and deals the next game.
      ru: Дурак собирает карты, тасует их и сдаёт следующую партию.
    position:
      trump: H
      hands: ["", "", 7S 9C KD KS, ""]
      attacker: 2
      defender: 3
    ask: who-deals
    then:
      en: At many tables the next game then opens with an attack on the durak, whoever has the lowest trump.
      ru: Во многих компаниях следующую партию начинают не с младшего козыря, а ходом «под дурака».

  - id: ending-deal-after-draw
    say:
      en: Fox dealt this game, and it ended in a draw.
      ru: Эту партию сдавала Лиса, и вышла ничья.
    position:
      trump: C
      hands: ["", "", ""]
    ask: choice
    prompt:
      en: Who deals the next one?
      ru: Кто сдаёт следующую?
    hint:
      en: The deal changes hands only when someone loses.
      ru: Сдающий меняется, только когда кто-то проиграл.
    options:
      - text:
          en: Bear, on her left
          ru: Медведь, её сосед слева
        why:
          en: "The deal does not go round the table in Durak: it goes to the loser."
          ru: "В дураке сдают не по кругу: сдаёт проигравший."
      - text:
          en: Fox again
          ru: Снова Лиса
        right: true
        why:
          en: With no durak to take over, the same player deals again.
          ru: Дурака нет, поэтому сдаёт тот же игрок.
      - text:
          en: Whoever went out first
          ru: Тот, кто вышел первым
        why:
          en: Dealing is a chore, not a prize.
          ru: Сдача — это работа, а не награда.

  - id: ending-play-it
    essential: true
    say:
      en: "Now you know enough to play. The deck is empty and it is your lead: try to get out before Fox does."
      ru: "Для игры вы знаете достаточно. Колода пуста, ход ваш: постарайтесь выйти раньше Лисы."
    position:
      trump: H
      hands: [7S 7D 10C AH, 9S KS 10D QD 8C JC]
    ask: game
