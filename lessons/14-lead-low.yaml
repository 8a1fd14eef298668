format: 1
id: lead-low
skill: lead_low
title:
  en: Lead low
  ru: Ходите с мелких
summary:
  en: While the deck lasts, trade your small cards for better ones.
  ru: Пока есть колода, меняйте мелочь на карты получше.

steps:
  - id: lead-low-trade-up
    say:
      en: You know the rules; now for playing well. Watch what a small lead does for your hand.
      ru: Правила вы знаете, пора учиться выигрывать. Посмотрите, что даёт ход с мелкой карты.
    position:
      trump: H
      hands: [6S 10D JC QS KD 8H, 10S +5]
      deck: QC 7D rest 9H
      moves: [attack 6S, beat 6S with 10S, pass]
    seat: 0
    ask: watch
    then:
      en: Your worst card has gone, Fox has spent a ten on it, and you have drawn a queen.
      ru: Ваша худшая карта ушла, Лиса потратила на неё десятку, а вам из колоды пришла дама.

  - id: lead-low-smallest
    say:
      en: Whatever you lead, the deck will replace. So part with the card that you will miss least.
      ru: С чего бы вы ни пошли, взамен придёт карта из колоды. Поэтому отдавайте ту, которую меньше всего жалко.
    position:
      trump: H
      hands: [6C JS QC KS 10H AH, 6]
      deck: rest 8H
    ask: tip
    about: lead_low
    then:
      en: In our test games, a player who led high won about one in three.
      ru: В пробных партиях тот, кто ходил с крупных, выигрывал примерно одну из трёх.

  - id: lead-low-not-a-trump
    say:
      en: Look at the suit as well as the rank. A trump is never a small card.
      ru: Смотрите не только на достоинство, но и на масть. Козырь мелочью не бывает.
    position:
      trump: D
      hands: [6D 8S KH AC KS KD, 6, 6]
      deck: rest 8D
    ask: tip
    about: lead_low
    then:
      en: The 6♦ looks the smallest, but it beats any plain ace.
      ru: "6♦ только с виду самая мелкая: она бьёт любого некозырного туза."

  - id: lead-low-probe
    say:
      en: A small lead also tells you something. See what Fox answers it with.
      ru: Мелкой картой можно ещё и прощупать соперника. Посмотрите, чем ответит Лиса.
    position:
      trump: S
      hands: [6C 8C JD QH KD 10S, 7S 9D 10H JH AD 8H]
      deck: KH 7D rest 9S
      moves: [attack 6C, beat 6C with 7S, pass]
    seat: 0
    ask: watch
    then:
      en: She trumped a six, so she probably had no clubs. Your 8♣ may cost her another trump.
      ru: Она побила шестёрку козырем — скорее всего, треф у неё не было. На вашу 8♣ может уйти ещё один козырь.

  - id: lead-low-pair
    say:
      en: Two small cards of one rank make the best lead of all. You play one, then throw in the other.
      ru: "Лучше всего ходить с мелкой пары: одной картой вы ходите, а вторую подкидываете."
    position:
      trump: C
      hands: [6S 6D QH JS KH AC, 6]
      deck: rest 8C
    ask: tip
    about: lead_low

  - id: lead-low-good-hand
    say:
      en: Sometimes you hold nothing small. Then lead the lowest of your big cards.
      ru: Бывает, что мелочи на руках нет. Тогда ходите с младшей из крупных карт.
    position:
      trump: S
      hands: [JD AH AC AD 7S 10S, 6, 6]
      deck: +9 QS
    ask: tip
    about: lead_low

  - id: lead-low-not-at-the-end
    say:
      en: The tip holds only while there is a deck. Nothing is replaced now, so what counts is keeping the lead.
      ru: Совет действует, пока есть колода. Теперь добирать нечего, и главное — не отдать ход.
    position:
      trump: H
      hands: [6S AD, 9S 8D]
    ask: win
    then:
      en: A six is as good a last card as any.
      ru: А выйти можно и шестёркой.

  - id: lead-low-trump-at-the-end
    say:
      en: At the end, no card is too good to lead. Fox’s cards are open here, so work it out.
      ru: В конце партии ходить можно с чего угодно, лишь бы выиграть. Карты Лисы открыты — считайте.
    position:
      trump: H
      hands: [7C QH, 9C 10H]
    ask: win

  - id: lead-low-pair-at-the-end
    say:
      en: The deck is empty again. Which matters more here, the lowest card or the pair?
      ru: Колода снова пуста. Что здесь важнее — самая мелкая карта или пара?
    position:
      trump: C
      hands: [6S 9D 9H, 7S 10D]
    ask: win
