friends-short = Friends
friends-about = Make a table and send its link. Everybody plays on their own phone, and the computer takes any empty seat.
friends-ask-preset = Rules
friends-no-hints = None
friends-with-hints = Allowed
friends-name = Your name at the table
friends-make = Make the table
friends-your-tables = Your tables
friends-no-table = There is no such table. A table is cleared away { $days } days after its last move. Its games stay among your past games.
friends-title = { $name }’s table
friends-hints = { $on ->
    [true] hints allowed
   *[false] no hints
}
friends-qr = QR code of the table’s link
friends-link = The link for friends
friends-screen = Watch, with no hands shown
friends-close = Close the table
friends-close-sure = Nobody will be able to play here again. Every game stays among its players’ past games.
friends-name-taken = Somebody at this table has that name. Choose another or, if that is you, press “I already have a seat” below.
friends-no-seat = { $playing ->
    [true] The others are playing. You can watch, and have a seat when they finish.
   *[false] Every seat is taken. You can watch, and have the next one that comes free.
}
friends-sit = { $now ->
    [true] Take a seat
   *[false] Wait for a seat
}
friends-rematch = Next game
friends-empty-seats = Deal when your friends have sat down. The computer takes the seats that are left.
friends-host-deals = You have a seat. The game begins when { $name } deals.
friends-series-won = { $name } wins the series.
friends-computer = { CAP($seat) } (computer)
friends-team = team { $number }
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
friends-closed = { $own ->
    [true] You have closed this table.
   *[false] { $name } has closed this table.
}
friends-games-kept = The games that you played here are kept.
friends-other-device = { $seated ->
    [true] Play on another device
   *[false] I already have a seat
}
friends-in-queue = { $full ->
    [true] You will have a seat when somebody leaves, or the host adds one.
   *[false] You will have a seat when the others finish.
}
friends-queuing = waiting for a seat
friends-queue-full = Too many are waiting for a seat here. Make a table of your own.
friends-too-many = These rules are for { $most } players at most, and more are sitting here.
friends-state = { $state ->
    [left] has left
    [away] away
    [ready] ready
   *[host] host
}
friends-settings = { $all ->
    [true] Rules, hints and the clock
   *[false] Hints and the clock
}
friends-clock = { $seconds } seconds a move
friends-turn = { $case ->
    [yours] Your turn
    [theirs] Waiting for { $names }
    [away] The computer is playing for you
    [queue] You are waiting for a seat
    [undealt] Not dealt yet
   *[between] Between games
}
friends-go-on = Go on without { $names }
friends-computer-for = the computer plays for { $names }
friends-others-ready = { $names } { PLURAL($names, "is", "are") } ready for the next game.
friends-not-ready = The next game begins when { $names } { PLURAL($names, "is", "are") } ready.
friends-next-begun = The next game has begun.
friends-timed-out = Time ran out, so a plain move was made for { $seat }.
friends-not-counted = The computer played most of this game for you, so it does not count as yours.
friends-resigned = { CAP($seat) } gave up.
friends-forfeit = { CAP($seat) } { VERB($seat, "were", "was") } away, and { VERB($seat, "lose", "loses") } by forfeit.
