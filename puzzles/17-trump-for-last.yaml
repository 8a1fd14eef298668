format: 1
id: trump-for-last
title:
  en: |-
    Keep the trump for last
  ru: |-
    Козырь напоследок
summary:
  en: |-
    Do not play a trump just because you can. Kept to the end, it is the card that takes you out.
  ru: |-
    Не отдавайте козырь только потому, что это возможно. Сберегите его, и именно им вы закончите партию.
skill: endgame
puzzles:
- id: end-1f64406d
  position:
    trump: H
    hands:
    - 9S JS JH
    - 7C JC
    attacker: 1
    table: 9H
  ask: win
- id: end-7e6c9004
  position:
    trump: H
    hands:
    - 8S 8H 10C
    - 8D 9C
    attacker: 1
    table: 6H
  ask: win
- id: end-50330cf9
  position:
    trump: S
    hands:
    - 6S 9D 10C
    - 10H KC
    table: 6C
    taking: true
  ask: win
- id: end-f7a11a96
  position:
    trump: C
    hands:
    - 9H 9D 9C
    - 6S 9S
    attacker: 1
    table: 8C
  ask: win
- id: end-94c1f8c3
  position:
    trump: H
    hands:
    - 6S 7H JS
    - 7D QC
    attacker: 1
    table: 6H
  ask: win
- id: end-1e06b686
  position:
    trump: H
    hands:
    - 6D 7S 9H
    - 9S QS
    attacker: 1
    table: 7H
  ask: win
- id: end-b77acb9e
  position:
    trump: C
    hands:
    - 7D 9H JC
    - 10H JH
    attacker: 1
    table: 7C
  ask: win
- id: end-5808ee48
  position:
    trump: C
    hands:
    - 7S 10D KC
    - 7D KD
    attacker: 1
    table: AH
  ask: win
- id: end-982d428b
  position:
    trump: C
    hands:
    - 7C 8S 9D
    - 7H 8D
    attacker: 1
    table: KH
  ask: win
- id: end-0626783f
  position:
    trump: D
    hands:
    - QH QD KH
    - 9S QC
    attacker: 1
    table: KS
  ask: win
  difficulty: 2
- id: end-cfc5cf7f
  position:
    trump: S
    hands:
    - JH JC KS
    - 9C KC
    attacker: 1
    table: 8S
  ask: win
  difficulty: 2
- id: end-2477d1c5
  position:
    trump: H
    hands:
    - 9C QH AC
    - 6C 9S QD AH
    attacker: 1
    table: KS
  ask: win
  difficulty: 2
- id: end-6e2e8899
  position:
    trump: C
    hands:
    - 6D 8D AC
    - 8S AS
    attacker: 1
    table: QH/9C QS
  ask: win
  difficulty: 2
- id: end-d358bb44
  position:
    trump: S
    hands:
    - 8C 9S 9C JC AS
    - 9H JD
    table: AD
    taking: true
  ask: win
  difficulty: 2
- id: end-fac493c5
  position:
    rules: perevodnoy
    trump: H
    hands:
    - 6D 8H KH
    - 7D KS
    table: KC
    taking: true
  ask: win
  difficulty: 2
- id: end-4ae0cc96
  position:
    trump: S
    hands:
    - 7D 9C AS
    - 7C 9D QS AH
    table: AC
    taking: true
  ask: win
  difficulty: 2
- id: end-2bb01b60
  position:
    trump: C
    hands:
    - 6C 9D AC
    - 7H 7D AH
    table: AD/QC
  ask: win
  difficulty: 2
- id: end-b8b69d66
  position:
    trump: S
    hands:
    - 6S 7D 7C 8H KH
    - 6D 9H 9D KD
    table: 6C
    taking: true
  ask: win
  difficulty: 2
- id: end-5e95f085
  position:
    trump: C
    hands:
    - 7S 8D 9H AC
    - 6S 6D 7H 8H AD
    table: AS
    taking: true
  ask: win
  difficulty: 3
- id: end-f8e31f4b
  position:
    trump: D
    hands:
    - 9S 9C JS JH KD
    - 8S 8D JC KH
    table: KC
    taking: true
  ask: win
  difficulty: 3
- id: end-24c3950a
  position:
    trump: C
    hands:
    - 6S 6H 8D JD QC
    - 8S 8H JC QD
    table: QH
    taking: true
  ask: win
  difficulty: 3
- id: end-1a5ce269
  position:
    trump: C
    hands:
    - 7C 9S 9D QD
    - 6D JS JD QH KD
    attacker: 1
    table: JH
  ask: win
  difficulty: 3
- id: end-df5875be
  position:
    trump: D
    hands:
    - QS QH KS KC AD
    - 6S 8S KD AC
    attacker: 1
    table: 6D
  ask: win
  difficulty: 3
- id: end-052b382a
  position:
    trump: H
    hands:
    - 7S 8D 9C JH
    - 7C JS QS
    attacker: 1
    table: 7H
  ask: win
  difficulty: 3
- id: end-e919b792
  position:
    rules: perevodnoy
    trump: D
    hands:
    - 6D 6C 10S
    - 6S 10H 10C
    attacker: 1
    table: JC JD
  ask: win
  difficulty: 3
- id: end-4f7c05bb
  position:
    trump: S
    hands:
    - 6D 6C 8S 9H QD
    - 6S 6H 7H KD
    attacker: 1
    table: QH
  ask: win
  difficulty: 3
- id: end-67aecde2
  position:
    trump: D
    hands:
    - 10C JH JD JC
    - 8D 8C AC
    attacker: 1
    table: 9D
  ask: win
  difficulty: 4
- id: end-c7ae192f
  position:
    trump: S
    hands:
    - 7D 7C 9C 10S
    - 8C 9D 10D
    attacker: 1
    table: 8S
  ask: win
  difficulty: 4
- id: end-d6c0b5a6
  position:
    trump: C
    hands:
    - 7C JH QS QC
    - 7D 9C QH
    attacker: 1
    table: JC
  ask: win
  difficulty: 4
- id: end-f9557843
  position:
    trump: D
    hands:
    - 7C 9S KD
    - 6S 7D 8D 10S
    attacker: 1
    table: KS
  ask: win
  difficulty: 4
- id: end-45be19ea
  position:
    trump: H
    hands:
    - 9D JH AD
    - 9S QD AH AC
    table: JD
    taking: true
  ask: win
  difficulty: 4
- id: end-0daddc7f
  position:
    trump: H
    hands:
    - 7D 8D 10H QC AD
    - 10D 10C JD QD
    attacker: 1
    table: 8S
  ask: win
  difficulty: 4
- id: end-30dac14c
  position:
    trump: S
    hands:
    - 6C 8S JS AH
    - 8H 8C 9C 10S 10D
    attacker: 1
    table: 6S
  ask: win
  difficulty: 5
- id: end-3f3d7710
  position:
    trump: S
    hands:
    - 7D 9H AS
    - 6S 6D 8H QD QC
    table: AD/QS
  ask: win
  difficulty: 5
- id: end-3fc6d0df
  position:
    trump: D
    hands:
    - 7H 9D 9C 10S JH AH
    - 9H 10H JD
    attacker: 1
    table: JC
  ask: win
  difficulty: 5
- id: end-1f3fe838
  position:
    trump: C
    hands:
    - 6S 7S 9C JS AH
    - 6C 8S 9H 10H
    attacker: 1
    table: 8D
  ask: win
  difficulty: 5
