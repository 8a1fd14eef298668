format: 1
id: monday
title: {en: Beating a card}
steps:
- id: monday-cover
  say: {en: 'Hearts are trumps, and Fox has led a nine.'}
  position:
    trump: H
    hands: [6S 7D 8H JS, 10S 10C KC AH AD]
    deck: 8C 6D 6H 7H JC 8S 9C KS QH QD 10H KH
    attacker: 1
    table: 9S
  ask: defend
  then: {en: 'A higher spade will do, and so will any trump.'}
- id: monday-strongest
  say: {ru: Козыри — червы.}
  cards: 6H KS AS
  trump: H
  ask: strongest
- id: monday-words
  ask: choice
  prompt: {en: 'You cannot beat the attack. What do you say?'}
  options:
  - text: {ru: Беру}
    why: {en: It means "I take".}
    right: true
  - text: {ru: Бито}
    why: {en: That is said when everything is beaten.}
    right: false
- id: monday-throw-in
  position:
    trump: C
    hands: [7D 10S KH, 10D QS AH]
    moves: [attack 7D, beat 7D with 10D]
  ask: legal
  about: attack 10S
  hint: {en: Look at both cards on the table., ru: Посмотрите на обе карты на столе.}
