# A game of Durak. Open it on the Review page of Durak Trainer.
version: 1
seat: 0
level: master
rules:
  variant: podkidnoy
  several_at_once: true
  five_at_first: true
  defender_draws_last: true
  teams: true
  no_waiting: true
  next_lead: under_durak
trump: C
hands:
- 6C 7C 8D 10C JS JH
- 7S 9H 9D JD QC AS
- 6H 7D 8H QD KD AD
- 6D 8S 8C 10H QS AH
deck: 6S 9S KS JC 10D 7H KC AC QH 10S KH 9C
shown: 6C
moves:
  # Bout 1
  - attack 8D          # Hare
  - attack 8H by 2     # Bear
  - beat 8H with 9H    # Fox
  - beat 8D with 9D    # Fox
  - pass               # Hare
  - pass               # Bear
  # Bout 2
  - attack 7S          # Fox
  - beat 7S with 9S    # Bear
  - pass               # Fox
  - pass               # Owl
  # Bout 3
  - attack 7H          # Bear
  - attack 7C by 0     # Hare
  - attack 7D by 2     # Bear
  - take               # Owl
  - pass               # Bear
  - pass               # Hare
  # Bout 4
  - attack 6S          # Hare
  - attack 6C by 0     # Hare
  - attack 6H by 2     # Bear
  - take               # Fox
  - pass               # Hare
  - pass               # Bear
  # Bout 5
  - attack QD          # Bear
  - attack QH by 0     # Hare
  - beat QD with 8C    # Owl
  - beat QH with 7C    # Owl
  - pass               # Bear
  - pass               # Hare
  # Bout 6
  - attack 6D          # Owl
  - beat 6D with 10C   # Hare
  - attack 10H         # Owl
  - beat 10H with JH   # Hare
  - pass               # Owl
  - attack JD          # Fox
  - take               # Hare
  - pass               # Owl
  - attack 6S          # Fox
  - attack 10D         # Fox
  - pass               # Fox
  # Bout 7
  - attack 6H          # Fox
  - beat 6H with 9C    # Bear
  - attack 6C          # Fox
  - beat 6C with KC    # Bear
  - attack KS          # Fox
  - take               # Bear
  - pass               # Fox
  - pass               # Owl
  # Bout 8
  - attack 8S          # Owl
  - beat 8S with 10S   # Hare
  - pass               # Owl
  - pass               # Fox
  # Bout 9
  - attack 6S          # Hare
  - attack 6D by 0     # Hare
  - beat 6S with AS    # Fox
  - beat 6D with QC    # Fox
  - pass               # Hare
  - attack 6C          # Bear
  - beat 6C with JC    # Fox
  - pass               # Hare
  - pass               # Bear
  # Bout 10
  - attack 7D          # Owl
  - beat 7D with 9C    # Bear
  - attack 7H          # Owl
  - beat 7H with KC    # Bear
  - pass               # Owl
  # Bout 11
  - attack KD          # Bear
  - attack KH by 0     # Hare
  - take               # Owl
  - pass               # Bear
  - pass               # Hare
  # Bout 12
  - attack 10H         # Hare
  - attack 10D by 0    # Hare
  - attack 10C by 0    # Hare
  - take               # Owl
  - pass               # Hare
  - pass               # Bear
  # Bout 13
  - attack JS          # Hare
  - attack JH by 0     # Hare
  - attack JD by 0     # Hare
  - beat JS with QS    # Owl
  - beat JH with KH    # Owl
  - beat JD with KD    # Owl
  - pass               # Hare
  - attack KS          # Bear
  - beat KS with 10C   # Owl
  - pass               # Hare
  - pass               # Bear
  # Bout 14
  - attack 10H         # Owl
  - take               # Bear
  - attack 10D         # Owl
  - pass               # Owl
  # Bout 15
  - attack AH          # Owl
  - beat AH with AC    # Bear
  - pass               # Owl
