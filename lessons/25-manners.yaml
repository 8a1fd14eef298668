format: 1
id: manners
skill: customs
title:
  en: The evening’s manners
  ru: Как принято за столом
summary:
  en: What to ask before the first deal, who shuffles, and what you will hear.
  ru: О чём спросить до первой сдачи, кто тасует и что вы услышите.

steps:
  - id: manners-ask-first
    say:
      en: No two tables play quite alike, and nobody minds being asked before the first deal.
      ru: Двух одинаковых столов не бывает, и спросить о правилах до первой сдачи не стыдно.
    cards: 8S 8D
    ask: choice
    prompt:
      en: How do you ask whether there are transfers?
      ru: Как узнать, можно ли переводить?
    hint:
      en: Each of the two games has a name.
      ru: У каждой из двух игр есть название.
    options:
      - text: {en: "Подкидно́й или переводно́й? (pat-kid-NOY EE-lee pi-ri-vad-NOY)", ru: "Подкидной или переводной?"}
        right: true
        why:
          en: "“Throw-in or transfer?” Then ask about pairs, waiting, the first bout and the next lead."
          ru: "Потом спросите про игру парами, очередь, первый отбой и кто начинает следующую партию."
      - text: {en: "Чей ход? (chay HOT)", ru: "Чей ход?"}
        why:
          en: That is “whose turn?”, which you will need later.
          ru: Этот вопрос пригодится позже.
      - text: {en: "Что ко́зыри? (shto KO-zy-ree)", ru: "Что козыри?"}
        why:
          en: That is “what are trumps?”. You may ask it at any time.
          ru: Так спрашивают о козырной масти, и это можно в любой момент.

  - id: manners-who-shuffles
    say:
      en: >-
        Anybody deals the first game. After that you will hear «Дура́к сдаёт» (doo-RAHK zda-YOT): the loser gathers
        the cards, shuffles and deals.
      ru: Первую партию сдаёт кто угодно. Дальше сдаёт дурак — он же собирает и тасует карты.
    position:
      trump: C
      hands: [0, 7S 9D QH, 0]
    ask: who-deals

  - id: manners-cut
    say:
      en: The dealer has shuffled, holds the pack out to you and says «Сдвинь» (zdveen).
      ru: Сдающий перетасовал колоду, протягивает её вам и говорит «Сдвинь».
    cards: 6S 10H KC
    ask: choice
    prompt:
      en: What is wanted of you?
      ru: Чего от вас ждут?
    hint:
      en: It shows that the shuffle was fair.
      ru: Так показывают, что тасовали честно.
    options:
      - text: {en: Cut the pack, ru: Снять колоду}
        right: true
        why:
          en: Push some of the top cards off. The dealer puts them underneath, and deals.
          ru: Сдвиньте часть карт сверху. Сдающий уберёт их вниз и начнёт сдавать.
      - text: {en: Draw a card, ru: Вытянуть карту}
        why:
          en: Nobody takes or sees a card before the deal.
          ru: До сдачи карт не берут и не смотрят.

  - id: manners-five-of-a-suit
    say:
      en: Some tables deal again when a hand has five of one suit. This is your hand at such a table.
      ru: Кое-где пересдают, если пришло пять карт одной масти. Вы как раз за таким столом.
    cards: 6S 8S 9S JS KS 7D
    ask: choice
    prompt:
      en: What do you say?
      ru: Что вы скажете?
    hint:
      en: It must be said before the first card is led.
      ru: Сказать надо до первого хода.
    options:
      - text: {en: "Пересда́ча (pi-ri-ZDA-cha)", ru: Пересдача}
        right: true
        why:
          en: "“A redeal.” Show the five cards, so that nobody has to take your word."
          ru: Покажите эти пять карт, чтобы вам не верили на слово.
      - text: {en: "Пас (pahs)", ru: Пас}
        why:
          en: That only means that you will not throw in.
          ru: Это значит лишь, что вы не подкидываете.

  - id: manners-under-the-durak
    say:
      en: You lost the last game, and somebody says «Под дурака́» (pad doo-ra-KA), “under the fool”.
      ru: Вы проиграли прошлую партию, и кто-то говорит «Под дурака».
    cards: 7C 9H QD
    ask: choice
    prompt:
      en: How does this game begin?
      ru: Как начнётся эта партия?
    hint:
      en: To lead “under” somebody is to lead against them.
      ru: Ходить «под кого-то» — значит ходить на него.
    options:
      - text: {en: The player on your right attacks you, ru: Сосед справа ходит на вас}
        right: true
        why:
          en: "The lowest trump no longer matters. With «из-под дурака́» (eez-pad doo-ra-KA) your left neighbour would lead instead."
          ru: "Младший козырь уже не важен. А при игре «из-под дурака» начал бы ваш сосед слева."
      - text: {en: You go first, ru: Первым ходите вы}
        why:
          en: The loser gets no such gift.
          ru: Проигравшему таких подарков не делают.
      - text: {en: The lowest trump goes first, ru: Начинает младший козырь}
        why:
          en: That is the rulebook’s way, which this table keeps only for the first game.
          ru: Так по книге, но за этим столом — только в первой партии.

  - id: manners-epaulettes
    say:
      en: A winner’s last two cards were these, and the loser had to take them. Everybody shouts «Пого́ны!» (pa-GO-ny).
      ru: Победитель закончил этими двумя картами, и проигравшему пришлось их взять. Все кричат «Погоны!».
    cards: 6S 6D
    ask: choice
    prompt:
      en: What happens now?
      ru: Что теперь будет?
    hint:
      en: The word means an officer’s shoulder straps.
      ru: Вспомните, где носят погоны.
    options:
      - text: {en: The sixes are laid on the loser’s shoulders, ru: Шестёрки кладут проигравшему на плечи}
        right: true
        why:
          en: It is a joke at the loser’s expense, and changes no result. Take it with a smile.
          ru: Это шутка над проигравшим, на исход она не влияет. Обижаться не принято.
      - text: {en: The loser misses the next game, ru: Проигравший пропускает партию}
        why:
          en: Epaulettes cost nothing but pride.
          ru: От погон страдает только самолюбие.

  - id: manners-card-stays
    say:
      en: You lay a card, think better of it and reach for it. Somebody says «Ка́рте ме́сто» (KAR-tye MYES-tuh).
      ru: Вы положили карту, передумали и тянетесь за ней. Вам говорят «Карте место».
    cards: 10S QH
    ask: choice
    prompt:
      en: What does that mean?
      ru: Что это значит?
    hint:
      en: Word for word it is “a place for the card”.
      ru: Место карты — там, куда её положили.
    options:
      - text: {en: A card that is laid stays laid, ru: Положенную карту назад не берут}
        right: true
        why:
          en: Only an illegal card goes back. Nor may you look through the discard, or hint to a partner.
          ru: Забирают только карту, положенную не по правилам. Смотреть отбой и подсказывать напарнику тоже нельзя.
      - text: {en: Put it somewhere else, ru: Положите её в другое место}
        why:
          en: "Just the opposite: leave it where it is."
          ru: "Наоборот: оставьте её там, где она лежит."
