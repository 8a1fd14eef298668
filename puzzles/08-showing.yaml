format: 1
id: show-or-not
title:
  en: |-
    Show, lay or beat?
  ru: |-
    Показать, положить или побить?
summary:
  en: |-
    One trump can answer in three ways. Showing it is free, but it is not always what wins.
  ru: |-
    Одним козырем можно ответить тремя способами. Показ ничего не стоит, но выигрывает не всегда.
skill: showing
puzzles:
- id: showing-400cd2ce
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: H
    hands:
    - QH AC
    - AS
    attacker: 1
    table: QS
  ask: win
- id: showing-0d5ecf84
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: S
    hands:
    - AS AD
    - QD QC
    attacker: 1
    table: AH AC
  ask: win
- id: showing-106f9709
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: D
    hands:
    - JH QD KS KC
    - KH
    attacker: 1
    table: QS
  ask: win
  difficulty: 2
- id: showing-e0cfc295
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: S
    hands:
    - 6S JS JC
    - 7S 8S
    attacker: 1
    table: 6H
  ask: win
  difficulty: 2
- id: showing-d5efee3e
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: C
    hands:
    - 10C JH AD
    - 8C KS
    attacker: 1
    table: 10D
  ask: win
  difficulty: 2
- id: showing-8d6baefe
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: D
    hands:
    - JD AC
    - JH JC KC
    attacker: 1
    table: JS
  ask: win
  difficulty: 2
- id: showing-4f7b70a5
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: H
    hands:
    - 7H 7C KS KC
    - JC AH
    attacker: 1
    table: 7D 7S
  ask: win
  difficulty: 2
- id: showing-2efb0dd6
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: C
    hands:
    - 6C 8D 8C AH
    - KD KC
    attacker: 1
    table: 8S 8H
  ask: win
  difficulty: 2
- id: showing-f4c85b65
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: C
    hands:
    - JC KD KC AC
    - QC
    attacker: 1
    table: AS
  ask: win
  difficulty: 2
- id: showing-18a21774
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: H
    hands:
    - 6C 9H 9D 9C QH AH
    - KC
    attacker: 1
    table: QD
  ask: win
  difficulty: 3
- id: showing-445268e6
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: H
    hands:
    - 9H 10H QC AD
    - QS AS AH
    attacker: 1
    table: 10D
  ask: win
  difficulty: 3
- id: showing-260c4a67
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: C
    hands:
    - JS QC KH KC
    - AS AD AC
    attacker: 1
    table: KD
  ask: win
  difficulty: 3
- id: showing-5da07803
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: C
    hands:
    - 10C JD QD
    - 6H 6D 6C JS JH
    attacker: 1
    table: 10S 10H
  ask: win
  difficulty: 3
- id: showing-1ed9482c
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: C
    hands:
    - 6C 10C QC KC AS
    - AH AC
    attacker: 1
    table: KD
  ask: win
  difficulty: 3
- id: showing-46dba11b
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: H
    hands:
    - JH QD KD AH
    - QH QC KH AD
    attacker: 1
    table: JC JD
  ask: win
  difficulty: 3
- id: showing-a4c1fe74
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: D
    hands:
    - 7D JD KS KC AD
    - KD AH
    attacker: 1
    table: JH
  ask: win
  difficulty: 3
- id: showing-2ad69ec3
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: H
    hands:
    - 7H 9H 9C 10H JH
    - 10C JS AH AC
    attacker: 1
    table: 10D
  ask: win
  difficulty: 4
- id: showing-486794f8
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: D
    hands:
    - 6S 8D QD AS AC
    - 10D JH QH KD
    attacker: 1
    table: 8S
  ask: win
  difficulty: 4
- id: showing-69a05dca
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: H
    hands:
    - 9S 10S 10H 10C JC QH
    - 9H KD AC
    attacker: 1
    table: QC
  ask: win
  difficulty: 4
- id: showing-97617df0
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: S
    hands:
    - JH QH QC AS AH AD
    - 8S 8C KC
    attacker: 1
    table: AC
  ask: win
  difficulty: 4
- id: showing-933d7908
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: H
    hands:
    - 6H 9H JS JC QH
    - 9S 9D JD AH
    attacker: 1
    table: 9C
  ask: win
  difficulty: 4
- id: showing-452b1c0d
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: D
    hands:
    - 6D QS
    - 8C 9D KS KH KC AH AD
    attacker: 1
    table: 6H
  ask: win
  difficulty: 4
- id: showing-d87aaad4
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: C
    hands:
    - 6C 7D 9S JC QH AC
    - 10D 10C QD
    attacker: 1
    table: JD
  ask: win
  difficulty: 4
- id: showing-5eecb201
  position:
    rules:
      variant: perevodnoy
      show_trump: true
    trump: S
    hands:
    - 6D 7S 8S 9C JS QD
    - QC KH AS
    attacker: 1
    table: JD
  ask: win
  difficulty: 4
