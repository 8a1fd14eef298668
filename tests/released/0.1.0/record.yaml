# Партия в дурака. Её можно открыть на странице «Разбор» в Durak Trainer.
version: 1
seat: 2
level: counter
cast: [0, 2, 3]
rules: {variant: perevodnoy, pack: 24}
trump: H
hands: [9D 10H, 9S QC, JS JD AH]
deck: AS KH
shown: 10H
moves:
  # Заход 1
  - attack 9D          # Заяц
  - transfer 9S        # Медведь
  - beat 9D with JD    # Сова
  - beat 9S with JS    # Сова
