## Before the deal

play-usual-game = Durak
play-table = { $variant } · { $players } players
play-level = Computer level: { $name }. { $line }
play-welcome = Play at your own pace: you can ask for a hint or undo a move at any turn.
play-guided-link = Start with the coach
play-deal = Deal
play-change = Change
play-link-over = In this position the game is over already, so there is nothing left to play.

## The deal

play-deals = { $case ->
    [lost] { CAP($seat) } lost, and so { VERB($seat, "deal", "deals") }.
    [durak] The durak deals, and that is { $seat }.
    [draw] After a draw, { $seat } { VERB($seat, "deal", "deals") } again.
    [left] { CAP($seat) } sat on the durak’s left, and so { VERB($seat, "deal", "deals") }.
   *[first] { CAP($seat) } { VERB($seat, "deal", "deals") } six cards each.
}
play-redeal = Nobody was dealt a trump{ $count ->
    [1] {""}
    [2] , twice running
   *[other] , { $count } times running
}, so { $seat } { VERB($seat, "shuffle and deal", "shuffles and deals") } again.
play-trump = { $case ->
    [hand] The dealer’s last card is the { $card }: { $suit } are trumps.
   *[deck] The { $card } is turned up: { $suit } are trumps.
}
play-first = { CAP($seat) } { VERB($seat, "have", "has") } the lowest trump, the { $card }, and { VERB($seat, "go", "goes") } first.

## At the table

play-heading = { $number ->
    [1] { $variant }
   *[other] Game { $number } · { $variant }
}
play-guided = A game with the coach
play-opponents = { $count ->
    [1] { CAP($seat) }
   *[other] Rivals
}: { $level }
play-from-position = Play it out
play-passes = { CAP($seats) } pass.
play-nothing-to-add = You cannot throw in.
play-task-lead = Your lead: attack { $seat } with any card.
play-task-defend = Beat { PLURAL($cards, "the", "each of the") } { $cards }{ $transfer ->
    [true] , transfer
   *[false] {""}
} or take.
play-task-throw = { $taking ->
    [true] You may throw in more for { $seat } to pick up, or pass.
   *[false] Throw in a card of a rank on the table, or pass.
}
play-hint = { $step ->
    [1] Hint
    [2] More
   *[3] Answer
}
play-undo = Undo
play-undone = Your move is undone.
play-tracker = Cards seen
play-tracker-trumps = { $count ->
    [0] No trumps left against you
   *[other] Trumps left against you: { $count }
}
play-tracker-holds = { $whole ->
    [true] { CAP(CASE($seat, "gen")) } whole hand
   *[false] Known to be in { CASE($seat, "gen") } hand
}
play-tracker-gone = Plain cards in the discard

## The end

play-out = You are out of cards, so you cannot be the durak. Well played! The others play on to see who is.
play-watch = Watch them
play-skip = Skip to the end
play-end-safe = { $players ->
    [2] You win!
   *[other] You got out safely!
} { CAP($seat) } is the durak.
play-end-durak = You are the durak this time, with { $count } { PLURAL($count, "card", "cards") } left.
play-end-draw = Nobody has cards left: a draw, and nobody is the durak.
play-end-given-up = You gave up, which makes you the durak this time.
play-next-single = { $case ->
    [guided] Next, a sheet to take to a real table.
    [lost] It happens to everyone. The coach can go through the game with you.
   *[other] Another one?
}
play-next-replayed = The same players play this game again.
play-next-you-leave = { $place ->
    [2] You finish the series in second place.
   *[other] You leave the series in { $place ->
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    } place, and the others play on without you.
}
play-next-they-leave = { $left ->
    [1] You are the last one in, so the whole series is yours!
   *[other] The durak leaves the series, and { $left ->
        [2] two
        [3] three
        [4] four
       *[5] five
    } of you play on.
}
play-review = Review
play-next = Next game
play-again = Play again
play-ready = Ready for tonight

## The menu

play-menu = Game menu
play-resume = Back to the game
play-give-up = Give up this game
play-give-up-line = Whoever gives up { $case ->
    [class] loses the game
    [series] is the durak, and leaves the series
   *[single] is the durak
}. You can still review your moves afterwards.
play-give-up-yes = I give up
play-pace = How fast the others play
play-pace-name = { $value ->
    [slow] Slowly
    [quick] Quickly
   *[steady] Normally
}
play-new-game = A new game
play-single = One at a time
play-series = Elimination series
play-single-line = The durak of each game deals the next.
play-series-line = Each game’s durak leaves the table, and the last one in wins the series.
play-deal-anew = Start afresh
play-ends-game = Starting afresh gives up the game in progress. If you have moved in it, it stays among your past games.
play-ends-series = Starting afresh ends the series in progress. Its games stay among your past games.
play-own-table = Your own table

## Standings

play-standings = Standings
play-new-series = A new series
play-review-last = Review your last game
play-times-durak = { $count ->
    [0] never the durak
    [1] the durak once
    [2] the durak twice
   *[other] the durak { $count } times
} in { $games } { PLURAL($games, "game", "games") }
play-left-in = out in game { $game }
play-champion = the last one in
play-still-in = still in
play-preset-rulebook = Rulebook
play-preset-rulebook-line = The game as the course teaches it. Everybody waits their turn.
play-preset-most_tables = Most tables
play-preset-most_tables-line = Throw in without waiting, five cards at first, and the loser is attacked first.
play-preset-pairs = Pairs
play-preset-pairs-line = The rules of most tables, in teams. Your partner sits opposite.
play-preset-ours = Our table
play-deal-ours = Deal by these rules
play-opponents-level = Opponents · { $level }
play-first-by-durak = { CAP($durak) } lost, so { $custom ->
    [under_durak] the first attack is on { $durak }:
   *[from_durak] the player on the left goes first:
} { $seat } { VERB($seat, "lead", "leads") }.
play-redeal-on-five = Somebody was dealt five of a suit, so { $seat } { VERB($seat, "deal", "deals") } again.
play-task-early = You may throw in right now, or wait. Nobody will hurry you.
play-hint-early = The coach advises only in turn. If you wait, you are still asked before the bout ends, unless it fills up first.
play-wait = Wait
play-out-in-a-team = You are out of cards. Now it is up to your team.
play-end-won = You win! { $why }
play-epaulettes = { $count } { PLURAL($count, "epaulette", "epaulettes") }
play-first-time = Never played before?
play-want-memory = Want to learn to remember the cards?
play-ask-level = Computer level
play-ask-seats = Players, counting you
play-ask-elimination = How many games
play-ask-hints = The coach’s hints
play-ask-clock = Time for a move
play-clock-name = { $seconds ->
    [0] No limit
   *[other] { $seconds } seconds
}
play-clock-line = When the time runs out, a plain move is made for the player.
play-comforts = Your hand and the pace
play-sort = Sort your cards
play-sort-name = { $value ->
    [rank] By rank
   *[suit] By suit
}
play-trumps = Keep trumps
play-trumps-name = { $value ->
    [left] On the left
   *[right] On the right
}
play-with-computer = Against the computer
play-series-yours = You win the series!
play-dealt-elsewhere = A game has been dealt in another tab, so nothing was dealt here. Go back to it, or choose again to start afresh.

## The tutor, and "Why not?"

play-tutor = The tutor
play-tutor-name = { $on ->
    [true] On
   *[false] Off
}
play-tutor-line = Before a move that costs much, the coach stops you, says why, and lets you try again. Such a game is not rated.
play-tutor-stops = Wait a moment.
play-tutor-waits = That move has not been made yet.
play-show-line = Show me
play-anyway = Play it anyway
play-try-again = Try again
play-why-not = Why not…?
play-only-asking = You are only asking: no move counts.
play-why-not-how = Play the card that you had in mind, and see what would happen.
play-coachs-own = That is the coach’s own move.
play-what-if = Why not { $move }?
play-new-rating = Your playing rating: { $rating } ({ $change }).
