format: 1
id: ours
title:
  ru: |-
    Наш урок
steps:
- id: ours-beat
  position:
    trump: H
    hands:
    - 6S 7D JS
    - JC QD KC
    deck: AC KD 7H
    attacker: 1
    table: 9S
  ask: defend
  then:
    en: |-
      Secret closing words.
- id: ours-trumps
  cards: 6H 9H AS
  trump: H
  ask: trumps
