format: 1
id: endgame
skill: endgame
title:
  en: The endgame
  ru: Концовка
summary:
  en: With no deck and one opponent, you can know every card and count to the end.
  ru: Когда колоды нет, а соперник один, можно узнать все его карты и досчитать до конца.

steps:
  - id: endgame-nothing-is-hidden
    say:
      en: The deck is empty, so a card that is neither yours nor in the discard is Fox’s. No ace has gone yet; watch.
      ru: "Колода пуста: если карты нет ни у вас, ни в отбое, она у Лисы. Тузы пока не выходили. Смотрите."
    position:
      trump: H
      hands: [9S AD 8C, AS AH AC]
      moves: [attack 9S, beat 9S with AS, pass]
    seat: 0
    open_hands: true
    ask: watch
    then:
      en: One ace has gone and one is yours. You need not peek to know that Fox holds the other two.
      ru: Один туз вышел, один у вас. Не нужно подглядывать, чтобы понять, что два других — у Лисы.

  - id: endgame-find-the-kings
    say:
      en: Try it with her cards hidden. The deck is empty, and no king had gone before this bout.
      ru: Теперь карты Лисы закрыты. Колода пуста, и до этого захода ни один король не выходил.
    position:
      trump: S
      hands: [10D KC 7H, KD KS KH]
      moves: [attack 10D, beat 10D with KD, pass]
    seat: 0
    ask: their-hand
    about: KS KH KD

  - id: endgame-read-the-hand
    say:
      en: Only tens and queens are left in the game, all eight of them. Watch two bouts.
      ru: В игре остались только десятки и дамы, все восемь карт. Посмотрите два захода.
    position:
      trump: C
      hands: [10S 10D QH QC, QS 10H QD 10C]
      moves:
        - attack 10S
        - beat 10S with QS
        - pass
        - attack 10H
        - beat 10H with QH
        - pass
    seat: 0
    ask: their-hand
    about: 10S 10H 10C QS QH QD
    then:
      en: That is why Fox’s cards lie open in every endgame here. A player who counts knows them anyway.
      ru: Поэтому в концовках мы и открываем карты Лисы. Тот, кто считает, знает их и так.

  - id: endgame-keep-the-lead
    say:
      en: Now plan. First find the cards that Fox cannot beat; then decide which card you will finish with.
      ru: Теперь — план. Найдите карты, которые Лисе нечем побить, и решите, какой картой закончите.
    position:
      trump: H
      hands: [7S 9C KD, 10S 8C 8D]
    ask: win

  - id: endgame-mind-what-she-takes
    say:
      en: The order matters too. Whatever Fox picks up, she can use against your next card.
      ru: "Важен и порядок: взятой картой Лиса может побить вашу следующую."
    position:
      trump: C
      hands: [6S 8D QD, 9S JH]
    ask: win
    hint:
      en: Two of your cards are of one suit. What happens to the second once Fox holds the first?
      ru: Две ваши карты одной масти. Что будет со второй, когда первая окажется у Лисы?

  - id: endgame-safe-cover
    say:
      en: In defence, look at Fox’s ranks before you cover. Do not show her one that she can throw in.
      ru: В защите сначала посмотрите на карты Лисы. Не кройте тем, к чему она сможет подкинуть.
    position:
      trump: S
      hands: [8D KD, 8C 10H]
      attacker: 1
      table: 6D
    ask: win

  - id: endgame-take-to-win
    say:
      en: Being able to beat a card does not mean that you should. Follow each choice to the end.
      ru: Если карту можно побить, это ещё не значит, что нужно. Просчитайте каждый ответ до конца.
    position:
      trump: H
      hands: [8H AS, 8C QS]
      attacker: 1
      table: 7D
    ask: win

  - id: endgame-play-for-a-draw
    say:
      en: When there is no win, look for a draw. If both hands run out in one bout, nobody is the durak.
      ru: Нет выигрыша — ищите ничью. Если карты кончатся у обоих в одном заходе, дурака не будет.
    position:
      trump: D
      hands: [JD KC, 6D KD]
    ask: save

  - id: endgame-transfer-or-beat
    say:
      en: A transfer is tempting, but beating the attack wins you the lead. Which do you need?
      ru: Перевести заманчиво, зато тот, кто отбился, получает ход. Что вам сейчас нужнее?
    position:
      rules: perevodnoy
      trump: S
      hands: [7H KD, 10H JD]
      attacker: 1
      table: 7D
    ask: win

  - id: endgame-round-and-round
    say:
      en: With transfers, the same cards can go to and fro for ever. If a position comes round again, we call it a draw.
      ru: В переводном одни и те же карты могут ходить по кругу без конца. Повторилась позиция — считаем, что ничья.
    position:
      rules: perevodnoy
      trump: H
      hands: [6H JS KC, JD JC KH KD]
    ask: save

  - id: endgame-all-together
    say:
      en: Finally, a harder one. Think what Fox will cover with, and what that lets you do.
      ru: Напоследок — задача потруднее. Подумайте, чем Лиса будет крыть и что это вам даст.
    position:
      trump: H
      hands: [7H 7C JD, JH JC]
    ask: win
    then:
      en: Hundreds more endgames are waiting among the puzzles.
      ru: В задачах вас ждут ещё сотни концовок.
