tournament-new = Hold a tournament
tournament-seat-all = Seat everybody at tables
tournament-return = To the tables
tournament-no-phones = With real cards. For a tournament on phones, open a live class and start it there.
tournament-system = How it is played
tournament-system-name = { $value ->
    [swiss] Swiss
    [round_robin] Round robin
   *[casual] No score
}
tournament-system-line = { $value ->
    [swiss] A few rounds, each between those with about the same points. Nobody drops out. It suits a whole class.
    [round_robin] Everybody meets everybody once. It suits up to eight players or pairs.
   *[casual] Tables are drawn by lot, and each plays as many games as it likes.
}
tournament-pairs = Who plays
tournament-pairs-name = { $value ->
    [true] Pairs, drawn by lot
   *[false] One against one
}
tournament-cards = With what
tournament-cards-name = { $value ->
    [true] Real cards
   *[false] Phones
}
tournament-rules = Rules
tournament-rules-name = { $value ->
    [rulebook] Podkidnoy
    [perevodnoy] Perevodnoy
    [most_tables] Most tables
   *[ours] Our table
}
tournament-hints = The coach’s hints
tournament-hints-name = { $value ->
    [true] Allowed
   *[false] None
}
tournament-start = Begin
tournament-title = { $system ->
    [casual] The class plays
   *[swiss] Tournament{ $round ->
        [0] {""}
       *[other] {" "}· round { $round }
    }
}
tournament-code = · code for latecomers: { $code }
tournament-round = Round { $round }
tournament-next = { $case ->
    [first] Draw the first round
    [casual] Draw new tables
   *[swiss] Next round
}
tournament-reseat-sure = Games that are under way will be left unfinished.
tournament-latecomers = Seat the latecomers
tournament-pause = { $paused ->
    [true] Play on
   *[false] Pause all tables
}
tournament-by-hand = Enter a result
tournament-finish = { $tournament ->
    [true] End the tournament
   *[false] End the games
}
tournament-finish-sure = { $done ->
    [true] No more rounds can be played after this.
   *[false] The tables will close. A game that is not over will not count.
}
tournament-complete = Enough rounds have been played to name the winners. You can end the tournament now.
tournament-recall = Bring the phones back to the tables
tournament-tap-winner = Tap the name of whoever won at each table.
tournament-waiting = Waiting for the next round: { $names }.
tournament-who = Who is here
tournament-who-line = Tap a name if the pupil is away or has left, and again when they are back. A pupil who is away loses a tournament game by forfeit.
tournament-earlier = Rounds played
tournament-delete = Delete it
tournament-delete-sure = Its tables, results and standings will be deleted for good.
tournament-draw = A draw
tournament-bye = a bye
tournament-deck = deck { $count }
tournament-watch = Watch
tournament-to-board = On the board
tournament-column-name = Name
tournament-column-points = Points
tournament-column-games = Games
tournament-column-tie-break = Tie-break
tournament-undecided = { $count } { PLURAL($count, "game has", "games have") } no result yet.
tournament-too-few = There are too few to play. Wait for more pupils to join.
tournament-no-more = There are no more rounds to play. End the tournament.
tournament-not-yours = This browser has no such tournament. If it is yours, enter your recovery key on the Class page.
tournament-findings = What to teach after these games
tournament-no-findings = No rule was broken, and the finished games show no costly habit.
tournament-broken = The rules that were broken most
tournament-habits = The habits that cost most
tournament-lesson-line = Each leads to its lesson.
tournament-times = { $count ->
    [1] Once
    [2] Twice
   *[other] { $count } times
}
tournament-moments = Moments for the board
tournament-moments-line = The costliest decisions, as questions to the class. They name nobody.
tournament-moment = Position { $number }
tournament-games = Every finished game
tournament-certificates = Certificates
tournament-print-line = Two to a sheet, for everybody who played.
tournament-certificate = { $prize ->
    [true] Diploma
   *[false] Certificate
}
tournament-awarded = { $rank ->
    [1] for first place
    [2] for second place
    [3] for third place
   *[0] for taking part
} in the { $pairs ->
    [true] pairs
   *[false] card
} tournament
tournament-scored = Points: { $points }. Games: { $games }.
tournament-signed = Teacher: ______________
tournament-over = The games are over. Thank you for playing!
tournament-your-place = The tournament is over. Your place: { $rank }. Points: { $points }.
tournament-wait = The others are playing. Your teacher will seat you soon.
tournament-your-bye = You have no opponent in this round.
tournament-your-table = Table { $table }: { $one } against { $other }.
tournament-moment-line = { $deck ->
    [0] The deck is gone.
   *[other] The deck holds { $deck } { PLURAL($deck, "card", "cards") }.
}
tournament-forfeit = by forfeit
tournament-annulled = { $name } (left; not counted)
