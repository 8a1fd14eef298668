format: 1
id: throw-in-carefully
skill: throw_in_carefully
title:
  en: Throw in with care
  ru: Подкидывайте с оглядкой
summary:
  en: Throw in freely, unless you can see how this very card would help the defender.
  ru: Подкидывайте смело, пока не видите, чем именно эта карта поможет сопернику.

steps:
  - id: careful-usually-throw
    say:
      en: "Some say that you should add only what cannot be beaten. Here Fox beats everything: watch."
      ru: Говорят, подкидывать надо только то, чего не побьют. А здесь Лиса побьёт всё. Смотрите.
    position:
      trump: H
      hands: [6S 6D 6C QS KD 10H, 9S JD 7H +3]
      deck: JC 8D AS rest 8H
      moves: [attack 6S, beat 6S with 9S, attack 6D, beat 6D with JD, attack 6C, beat 6C with 7H, pass]
    seat: 0
    ask: watch
    then:
      en: You still came off better. You are rid of three sixes, and she has paid a nine, a jack and a trump.
      ru: "И всё равно в выигрыше вы: у вас ушли три шестёрки, а у неё — девятка, валет и козырь."

  - id: careful-small-cards-go
    say:
      en: So do not wait until you are sure. Holding back small cards loses far more games than it saves.
      ru: Поэтому не ждите полной уверенности. Кто придерживает мелочь, проигрывает гораздо чаще.
    position:
      trump: S
      hands: [7D JC QH KD 9S, 5]
      deck: rest 6S
      table: 7C/10C
    ask: throw-in
    then:
      en: The tip is for the few throw-ins that you can see will cost you. Those come next.
      ru: Совет касается только тех случаев, когда вред виден заранее. О них — дальше.

  - id: careful-no-trump-as-a-gift
    say:
      en: Fox is taking, so whatever you add goes into her hand. Give her only what you do not want.
      ru: Лиса берёт, и всё подкинутое достанется ей. Отдавайте только то, что не нужно вам самим.
    position:
      trump: H
      hands: [8D 8H JS QC KD, 6]
      deck: rest 6H
      table: 8C
      taking: true
    ask: tip
    about: throw_in_carefully

  - id: careful-no-ace-as-a-gift
    say:
      en: Fox covered your first card but is taking the second. Early in the game, an ace is a present too.
      ru: Первую карту Лиса побила, а вторую берёт. В начале партии туз — тоже подарок.
    position:
      trump: C
      hands: [AH 8S 9H QD, 5]
      deck: rest 8C
      table: 7S/AS 7D
      taking: true
    ask: tip
    about: throw_in_carefully

  - id: careful-last-card
    say:
      en: Here caution is right. The deck is empty and Fox has one card; if she beats yours, she is out.
      ru: "А вот здесь нужна осторожность. Колода пуста, у Лисы одна карта: отобьётся — и выйдет."
    position:
      trump: H
      hands: [9D 9C, JD]
      table: 7S/9S
    ask: win

  - id: careful-keep-your-cover
    say:
      en: If Fox beats everything, she leads next. Think what you will defend with.
      ru: Если Лиса отобьётся, ходить будет она. Подумайте, чем вы тогда станете крыть.
    position:
      trump: D
      hands: [10H JD KC, 6S 6C 8C AC]
      table: 7S/KS
    ask: win
    then:
      en: The K♣ was your cover for her small clubs. Thrown in, it would only have drawn her ace.
      ru: К♣ был нужен против её мелких треф. Подкинь вы его, он просто ушёл бы под туза.

  - id: careful-gift-comes-back
    say:
      en: At the end, even a plain card that you hand over may come back as a cover.
      ru: В концовке даже некозырная карта, отданная вдогонку, может побить вашу следующую.
    position:
      trump: S
      hands: [6D 8D JD, 9H KC]
      table: JH
      taking: true
    ask: win

  - id: careful-beatable-but-right
    say:
      en: >-
        Care means thinking ahead, not always passing. A throw-in may be right even when you can see its
        cover.
      ru: С оглядкой — значит с расчётом. Иногда надо подкинуть, даже если видно, чем побьют.
    position:
      trump: H
      hands: [9D JC, JD 6S]
      table: 7S/9S
    ask: win
