format: 1
id: limit
skill: limit
title:
  en: How many may be thrown in
  ru: Сколько можно подкинуть
summary:
  en: Six at most, and no more than the defender can answer.
  ru: Не больше шести и не больше, чем карт у того, кто отбивается.

steps:
  - id: limit-six
    essential: true
    say:
      en: >-
        A bout has a limit: six attacking cards, counting the lead. It holds even if the defender has more
        cards than that.
      ru: >-
        У захода есть предел: шесть атакующих карт, считая первую. Даже если у того, кто отбивается, карт
        больше.
    position:
      trump: H
      hands: [8D QD AH, 3]
      deck: +9 7H
      table: 6S/8S 6C/9C 8C/JC 9D/JD JS/KS 9S/10S
    ask: throw-in
    hint:
      en: "Count the attacking cards: the lower one of each pair."
      ru: Сосчитайте атакующие карты — нижние в каждой паре.

  - id: limit-room-left
    say:
      en: Count only the attacking cards. The covers do not use up the limit.
      ru: Считайте только атакующие карты. Те, которыми били, не в счёт.
    position:
      trump: S
      hands: [7H 10C KD AS, 4]
      deck: +11 8S
      table: 7D/10D 7C/QC 10H/QH QD/AD
    ask: how-many-more
    hint:
      en: How many pairs are on the table, and how far is that from six?
      ru: Сколько пар на столе и сколько не хватает до шести?

  - id: limit-short-hand
    essential: true
    say:
      en: >-
        There can also be no more attacking cards than the defender held at the start of the bout. Fox held
        two.
      ru: А ещё атакующих карт не может быть больше, чем было у отбивающегося в начале захода. У Лисы было две.
    position:
      trump: C
      hands: [8D JH KS, "", 3]
      defender: 1
      table: 8S/10S 8H/QH
    ask: throw-in
    hint:
      en: Does Fox have a card left to answer with?
      ru: Осталась ли у Лисы карта, чтобы ответить?

  - id: limit-count-covers
    say:
      en: To see what the defender started with, add the covers already played to the cards still in hand.
      ru: >-
        Чтобы узнать, сколько карт было у отбивающегося, сложите те, что у него на руках, и те, которыми он
        уже побил.
    position:
      trump: D
      hands: [9H 6C 6H, 4]
      table: 6S/9S 9C
    seat: 0
    ask: how-many-more

  - id: limit-last-card
    say:
      en: Fox is down to one card. Is there room for one more of yours?
      ru: У Лисы осталась одна карта. Найдётся ли место ещё для одной вашей?
    position:
      trump: S
      hands: [10D 8C AH, 1, 2]
      table: 7H/10H 7C/JC
    ask: throw-in

  - id: limit-after-take
    say:
      en: The limit still holds after “take”. You cannot hand over everything that matches.
      ru: После «беру» предел остаётся в силе. Отдать всё, что подходит, не получится.
    position:
      trump: H
      hands: [9S 9D 9H KC 7S, 2]
      table: 9C
      taking: true
    ask: how-many-more

  - id: limit-shared-by-all
    say:
      en: >-
        The limit is for all the players together. Fox laid all three attacking cards, and you have not added
        one yet.
      ru: Предел — один на всех. Все три атакующие карты положила Лиса, а вы ещё ни одной.
    position:
      trump: D
      hands: [7C JS 9H AD, 2, 1]
      attacker: 1
      table: 7S/10S 7H/QH 10C
      taking: true
      passed: [1]
    ask: legal
    about: attack 7C
    hint:
      en: Work out how many cards Bear started with, then count the attacking cards.
      ru: Посчитайте, сколько карт было у Медведя и сколько атакующих уже на столе.

  - id: limit-five-at-first
    say:
      en: "Many tables add a rule of their own, and so does this one: until the first discard, the limit is five."
      ru: >-
        Во многих компаниях есть своё правило, и здесь оно действует: до первого отбоя подкидывают только до
        пяти карт.
    position:
      rules: {variant: podkidnoy, five_at_first: true}
      trump: C
      hands: [10H KS 7C, 3]
      deck: rest QC
      table: 6D/10D 6H/JH 10S/QS
    ask: how-many-more
    hint:
      en: Nothing has gone to the discard yet, so this table’s own limit applies.
      ru: В отбой ещё ничего не ушло, значит, действует особый предел.
