format: 1
id: in-teams
title:
  en: |-
    Pairs: who is next?
  ru: |-
    Пара на пару: чья очередь?
summary:
  en: |-
    Only opponents attack and throw in, a partner leads for one who is out, and a team loses together.
  ru: |-
    Ходят и подкидывают только соперники, за вышедшего ходит напарник, а проигрывает вся команда.
skill: teams
puzzles:
- id: teams-33b94f25
  position:
    rules:
      variant: podkidnoy
      teams: true
      no_waiting: true
    trump: C
    hands:
    - 6S 9H 9D 10H KS
    - 7C 8S JH JD QC AD
    - 8H JS QH KC AS AH
    - 7S 8D JC QS KH
    deck: KD AC 10S 10C
    attacker: 2
    table: 10D/QD
  ask: legal
  about: attack 10H by 0
  seat: 0
- id: teams-e097bd44
  position:
    rules:
      variant: podkidnoy
      teams: true
      no_waiting: true
    trump: D
    hands:
    - 6H 7S 8H 10H QS
    - 9S 9D JH JC KS KC
    - 6S 8S 10C QC KD AC
    - 6C 9H 10S KH AS
    deck: AH 9C JD JS 8D QH AD 10D
    attacker: 2
    table: 7D/QD
  ask: legal
  about: attack 7S by 0
  seat: 0
- id: teams-f1eb8362
  position:
    rules:
      variant: podkidnoy
      teams: true
      no_waiting: true
    trump: S
    hands:
    - 7D 8H QD KC AC
    - 6S 9H 9C JH QC AH
    - 6D 6C 10D JD QS
    - 7C 10C QH KH KD AD
    deck: 10H 8S JS KS 9S 6H 9D 7H 10S 7S
    attacker: 1
    table: 8C/JC
  ask: legal
  about: attack 8H by 0
  seat: 0
- id: teams-bb7bdeff
  position:
    rules:
      variant: podkidnoy
      teams: true
      no_waiting: true
    trump: H
    hands:
    - 7S 7D QS QD AS
    - 6S 7C 9D 10S 10C KC
    - 6D 8D 8C 10H KS KD
    - 6C 7H 8H JS QH
    deck: QC 10D 9S AH
    attacker: 2
    table: AC/JH
  ask: legal
  about: attack AS by 0
  seat: 0
- id: teams-89a1bac5
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: S
    hands:
    - 6C 10D JD QD KD
    - 6D 9S 9H 9D KC
    - 6H 7H 10S KH AS AC
    - 7D 8H 8C 10C JS KS
    deck: AD QC 8S 6S QH 7S
    table: 10H/JH
  ask: who-throws
- id: teams-ead62d76
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: S
    hands:
    - 6C 8H 9D 10S AS AD
    - 7S 7D 8S 9C QH
    - 6H 7H 8C 9H JH QC
    - 6S 7C 10H QS KH KC
    deck: AH 10D AC 6D KD 9S
    attacker: 1
    table: JD
    taking: true
  ask: who-throws
  seat: 0
- id: teams-1ff9747a
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: D
    hands:
    - 6C 9D 9C JD
    - 6S 7S 8C 10H KS
    - 6H 6D 9H 10S JC AH
    - 7H 7D 8S JS QH KH
    deck: KD AC JH 8D 10D
    table: QS/AS QD/AD
  ask: who-throws
- id: teams-cb0122bd
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: H
    hands:
    - 6C 7H 8H 8C JD QH
    - 6S 7C 8D 9S QD QC KH
    - 8S 10S JC KC AH AD
    - 7S 7D 9H 10D 10C AC
    deck: 9D JS JH KD 6H
    attacker: 1
    table: QS/KS
  ask: who-throws
  seat: 0
- id: teams-85e144e7
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: S
    hands:
    - 7D
    - 6D 8H
    - 8C
    - 10C KH
    attacker: 1
    table: 10D/JD
  ask: who-loses
  difficulty: 2
  seat: 0
- id: teams-bcdd6265
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: C
    hands:
    - 7H
    - 6D 8H
    - ''
    - AS
    attacker: 1
    defender: 2
    table: QD/AD
  ask: who-loses
  difficulty: 2
  seat: 0
- id: teams-2966338f
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: S
    hands:
    - 10D JC
    - 8D 9H
    - 7D JS
    - 6H 10S
    attacker: 2
  ask: who-defends
  difficulty: 2
  seat: 0
- id: teams-94266c7e
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: D
    hands:
    - 6C 8S 8H JD
    - 6H 9D 10C JC QC KC
    - 10S 10H JH QH KH AH
    - 8C JS QS KS AS AC
    deck: 6S KD
    attacker: 3
    table: 7C/9C
  ask: who-loses
  difficulty: 2
  seat: 0
- id: teams-35293cdd
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: C
    hands:
    - KS
    - ''
    - 7S
    - ''
    attacker: 1
    table: 8C/KC
  ask: who-loses
  difficulty: 2
  seat: 0
- id: teams-4b9b9a4f
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: H
    hands:
    - ''
    - ''
    - ''
    - ''
    attacker: 1
    defender: 2
    table: KS/AS
  ask: who-loses
  difficulty: 2
  seat: 0
- id: teams-aa149466
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: S
    hands:
    - 10C QH
    - JS
    - 9C
    - ''
    attacker: 3
    table: 9D/KD
  ask: who-loses
  difficulty: 2
  seat: 0
- id: teams-248325c7
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: C
    hands:
    - ''
    - ''
    - KS AD
    - ''
    defender: 1
    table: 10H/JH
  ask: who-loses
  difficulty: 2
- id: teams-c3b0d6d8
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: S
    hands:
    - 6H 8C 9D JS KH KC
    - QD AS AC
    - 7H 7C JC AD
    - 7S 9H 10D
    attacker: 1
  ask: who-defends
  difficulty: 2
  seat: 0
- id: teams-ebb656f3
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: H
    hands:
    - 10D
    - 7S 7D 7C AD
    - 9D KH
    - JD AC
    attacker: 3
    table: JC/QC QH
    taking: true
  ask: who-leads-next
  difficulty: 3
  seat: 0
- id: teams-2fbcf10e
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: D
    hands:
    - 6C 9H QD
    - ''
    - ''
    - JC AD AC
    defender: 1
    table: QS/AS
  ask: who-leads-next
  difficulty: 3
- id: teams-ac2707fc
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: C
    hands:
    - 7H 8H QD
    - 10S KD AS
    - AH
    - 8D JD AD AC
    attacker: 1
    table: 9H
    taking: true
  ask: who-leads-next
  difficulty: 3
  seat: 0
- id: teams-1cb264a2
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: C
    hands:
    - 7C JD AD
    - ''
    - ''
    - 6D 8S 9C QC AH
    defender: 1
    table: 7H/10H
  ask: who-leads-next
  difficulty: 3
- id: teams-8dd30c5a
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: D
    hands:
    - 6S 10S 10D
    - 7C 9C JH KS
    - ''
    - 6C QH KC AC
    table: 9D
    taking: true
  ask: who-leads-next
  difficulty: 3
- id: teams-75200658
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: C
    hands:
    - 8S
    - 7S 7H QD KD
    - 7D 7C 8D KS
    - ''
    attacker: 3
    table: 9D/AD 9H/10H AH
    taking: true
  ask: who-leads-next
  difficulty: 3
  seat: 0
- id: teams-538ea962
  position:
    rules:
      variant: podkidnoy
      teams: true
    trump: S
    hands:
    - 9D
    - 7H 9C
    - 8C QD AD
    - ''
    table: 6H/JH JS/KS
  ask: who-leads-next
  difficulty: 3
