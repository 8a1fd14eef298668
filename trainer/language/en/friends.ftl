friends-short = Friends
friends-about = Everybody plays on their own phone. The computer takes any empty seat.
friends-ask-preset = Rules
friends-ask-seats = Seats
friends-ask-hints = The coach’s hints
friends-ask-level = Computer level, for empty seats
friends-ask-form = How many games
friends-no-hints = None
friends-with-hints = Allowed
friends-more = Computer players and series
friends-name = Your name at the table
friends-make = Make the table
friends-your-tables = Your tables
friends-no-table = There is no such table. Its host may have closed it, and a table is cleared away { $days } days after its last move.
friends-title = { $name }’s table
friends-hints = { $on ->
    [true] hints allowed
   *[false] no hints
}
friends-turn-hints = { $on ->
    [true] Forbid hints
   *[false] Allow hints
}
friends-qr = QR code of the table’s link
friends-link = The link for friends
friends-screen = Watch, with no hands shown
friends-close = Close the table
friends-close-sure = The table and its score will be gone for everybody. Finished games stay among each player’s past games.
friends-name-taken = Somebody at this table has that name. Choose another.
friends-no-seat = { $playing ->
    [true] A game is under way. You can take a seat when it ends, and watch until then.
   *[false] Every seat is taken, but you can watch.
}
friends-sit = Take a seat
friends-rematch = Next game
friends-empty-seats = Deal when your friends have sat down. The computer takes the seats that are left.
friends-host-deals = You have a seat. The game begins when { $name } deals.
friends-series-won = { $name } wins the series.
friends-computer = { CAP($seat) } (computer)
friends-team = team { $number }
friends-away = away
friends-hand-over = Let the computer play
friends-hand-back = Give the seat back
friends-free = { $own ->
    [true] Leave
   *[false] Free the seat
}
friends-menu = The seats and the score
friends-score = Score
friends-back = Back to the table
friends-late = The table changed just as you played, so that move was not made.
friends-paused = The teacher has paused the game.
friends-you-are-away = The computer is playing for you.
friends-come-back = I am back
friends-waiting = Waiting for { $seat }.{ $early ->
    [true] {" "}You may throw in meanwhile.
   *[false] {""}
}
friends-say = Say
friends-says = { $name }: “{ $phrase }”
friends-phrase = { $phrase ->
    [luck] Good luck!
    [well-played] Well played!
    [oops] Oops!
    [thinking] Let me think
    [your-turn] Your turn
   *[thanks] Good game!
}
friends-game = Game { $number }
