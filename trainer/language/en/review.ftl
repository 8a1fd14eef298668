## The record of a game

review-record-title = A game of Durak. Open it on the Review page of Durak Trainer.
review-record-empty = There is no game here: the text is empty.
review-record-version = This record has version { $version }, and this Durak Trainer reads version { $known }. If a newer one saved it, update to open the game.
review-record-other = { $kind ->
    [progress] This is a progress file, not a game. Import it under “Your progress”.
    [lesson] This is a file of lessons or puzzles, not a game.
   *[text] This is not the record of a game. A record needs the trump and the hands, on lines that begin with “trump:” and “hands:”.
}
review-record-cast = “cast” needs { $seats } different numbers from 0 to { $last }, one for each seat.
review-bout = Bout { $number }

## Past games

review-past = Past games
review-past-line = Choose a game to see what decided it.
review-play = Play a game
review-none = You have no finished games yet.
review-older = Older games
review-unreadable = A record that cannot be read
review-open = Open a record
review-open-line = A game that you saved, or any position with its moves.
review-file = Choose a file
review-paste = Or paste it here
review-open-pasted = Open
review-no-game = This browser has no such game. To pass a game on, save its record and send that.
review-no-moment = This game has no such costly decision.

## One game

review-headline-safe = { $players ->
    [2] You won
   *[other] You got out safely
}
review-headline-durak = You were the durak
review-headline-draw = A draw
review-headline-given-up = You gave up
review-headline-unfinished = An unfinished game
review-seat = Which player are you?
review-costly = { $count ->
    [1] The decision that cost most
   *[other] The decisions that cost most
}
review-costly-line = Judged only on what you could see at the time.
review-clean = The coach found no clear mistake: on what you could see, none of your moves was clearly worse than another.{ $lost ->
    [true] {" "}The cards and a few close calls can be enough to lose a game.
   *[false] {""}
}
review-no-decisions = This player had no choice to make in the moves recorded, so there is nothing to judge.
review-long = The coach judged { $count } of your { $total } decisions: the game was too long, or its ending too large, to work out in full.
review-only-habits = No single move was a clear mistake, but small ones add up.
review-habits = What to work on
review-habit = { $count ->
    [2] Twice
    [3] Three times
   *[other] On { $count } turns
} you { $habit ->
    [take] took where the coach would have fought on.
    [pass] passed where the coach would have thrown in.
    [lead_low] led a high card with a low one in hand.
    [save_trumps] spent a trump that the coach would have kept.
    [throw_in_carefully] threw in a card that the coach would have held back.
    [press_short_hand] eased off against a player with few cards.
   *[track_cards] missed a card that was sure to get through.
}
review-moment-title = Bout { $number }: you chose to { $move }
review-cost-proven = Proven: { $case ->
    [win-lost] it turned a win into a loss.
    [win-spoilt] it turned a win into a draw.
   *[draw-spoilt] it turned a draw into a loss.
}
review-cost-estimated = Estimated: about { $points } more { PLURAL($points, "loss", "losses") } in 100 games.
review-next = What next
review-practise = Practise: { $skill }
review-steps = Step through the game
review-play-on = Play on from the last move
review-board = Show it on the board
review-save = Save as a text record

## Move by move

review-back = Back to the review
review-start = The game as it began, with every hand open. Step through it with the buttons or the arrow keys.
review-last-bout = Previous bout
review-step-back = Previous move
review-step-on = Next move
review-next-bout = Next bout
review-why = See why

## A costly decision

review-you-chose = Here you chose to { $move }.
review-tab-why = Why
review-tab-cost = What it led to
review-tab-better = Better move
review-again = Try it again
review-cost-shown = { $proven ->
    [true] That is how it goes with best play on both sides.
   *[false] That is how the game went on.
}
review-hand-after = You held { $was } { PLURAL($was, "card", "cards") } with { $had ->
    [0] no trumps
   *[other] { $had } { PLURAL($had, "trump", "trumps") }
}, and now hold { $now ->
    [0] none.
   *[other] { $now } with { $has ->
        [0] no trumps.
       *[other] { $has } { PLURAL($has, "trump", "trumps") }.
    }
}
review-next-moment = Next decision
review-practise-this = Practise this
review-as-if-waiting = At this table cards may be thrown in out of turn. The coach reckons as if everybody waited, and does not judge such throw-ins.
review-headline-team-lost = Your team lost
