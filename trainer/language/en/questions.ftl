## The question

ask-in-pack = Pick every card that belongs in a Durak pack.
ask-of-suit = Pick all the { $suit }.
ask-named = Tap the { NAME($card) }.
ask-strongest = Tap the strongest card.
ask-order = Put the cards in order, weakest first.
ask-trump-suit = Which suit is trumps?
ask-trumps = Pick all your trumps.
ask-covers = Pick every card that beats the { $target }.
ask-throw-ins = Pick every card that you may throw in now.
ask-transfers = Pick every card that you may transfer with.
ask-legal = May { $seat } { $move }?
ask-illegal = Which move is against the rules?
ask-how-many-more = How many more attacking cards can this bout hold?
ask-defend = Can you beat the { $cards }? If you can, do it. If not, take.
ask-can-beat = Can you beat { COUNT($cards) ->
    [1] the
    [2] both the
   *[other] all of the
} { $cards }?
ask-cheapest = Beat the { $cards } as cheaply as you can: fewest trumps, then lowest cards.
ask-throw-in = May you throw in? If so, do it. If not, pass.
ask-transfer = May you transfer? If so, do it. If not, beat or take.
ask-take = Take the cards.
ask-lead = Lead a card.
ask-bout = Play this bout to its end.
ask-game = Play the game to its end.
ask-who-starts = Who goes first?
ask-who-defends = { CAP($seat) } { VERB($seat, "attack", "attacks") }. Who defends?
ask-who-throws = { CAP($seat) } { VERB($seat, "pass", "passes") }. Who may throw in next?
ask-who-receives = If { $seat } { VERB($seat, "transfer", "transfers") }, who has to defend?
ask-who-leads-next = The bout ends here. Who leads next?
ask-who-draws-first = The bout ends here. Who draws first?
ask-who-gets-trump = The bout ends here. Who draws the face-up { $card }?
ask-how-many-drawn = The bout ends here. How many cards do you draw?
ask-how-many-taken = The bout ends here. How many cards { VERB($seat, "do", "does") } { $seat } pick up?
ask-who-loses = The bout ends here. Who loses the game?
ask-who-deals = { $elimination ->
    [true] This game of an elimination series is over. Who deals the next one?
   *[false] The game is over. Who deals the next one?
}
ask-choice = Choose the answer.

## Answers

answer-is = { CAP($answer) }
answer-move-phrase = { $move }
answer-lead = lead { $cards }
answer-throw-in = throw in { $cards }
answer-yes = Yes
answer-no = No
answer-none = None of them
answer-nobody = Nobody
answer-redeal = Deal again
answer-draw = It is a draw
answer-play-on = Play goes on
answer-allowed = That one is allowed.
answer-missing = There is more to pick.
answer-unknown = That is not one of the answers.
answer-order-all = Put every card in its place.
answer-order-after = So the { $card } comes later.
answer-order-right = Each card beats the one before it.

## The first hint

idea-pack = Durak is played without the smallest cards. Which is the lowest card that stays?
idea-suit = The sign in a card’s corner shows its suit. Go by its shape, not its colour.
idea-named = A card’s corner shows its rank, and under it the sign of its suit.
idea-ranking = The numbers come first, then jack, queen, king and ace.{ $trumps ->
    [true] { " " }Any trump is above every other suit.
   *[false] { "" }
}
idea-trump-suit = One card of the deck lies face up for a reason.
idea-trumps = Every card of the trump suit is a trump, however low.
idea-beat = Look for a higher card of the same suit. A trump also beats any card that is not a trump.
idea-beat-several = Each card needs a cover of its own. Start with the one that is hardest to beat.
idea-cheapest = { $tip ->
    [true] Tip “Save your trumps”: when you have a choice of covers, spend a trump only where nothing else will do.
   *[false] A cover only has to be a little higher. Keep the big cards for later.
}
idea-lead = The table is empty, so you may start with any card.
idea-throw-in = A throw-in must match the rank of some card on the table, and the bout must have room for it.
idea-transfer = A transfer needs the attack’s rank, nothing beaten yet, and enough cards in the next hand.
idea-take = A defender who takes picks up everything on the table.
idea-turn = The defender beats or takes. The others attack or pass.
idea-limit = A bout holds six attacking cards at most, and no more than the defender had to start with.
idea-who-starts = The trumps in the players’ hands decide it, and the lower, the better.
idea-clockwise = Play moves to the left, which is clockwise, and skips anyone who is out.
idea-throwers = The attacker has the first chance to throw in. Whether the others may depends on the variant.
idea-next-lead = Beating everything earns the lead. Taking loses it.
idea-drawing = Players fill their hands up to six, one after another, while the deck lasts.
idea-ending = Once the deck is empty, a player with no cards is out. The durak is the only one left.
idea-deals = { $elimination ->
    [true] The loser leaves the table, so the deal has to move on.
   *[false] Dealing is the loser’s chore.
}
idea-choice = Think what is happening at the table at that moment.

## The second and third hints

hint-look = Look at the { $cards }.
hint-look-and-count = Look at the { $cards }, and count the cards in the other hands.
hint-look-and-room = Look at the { $cards }. Then count the attacking cards, and { CASE($seat, "gen") } cards.
hint-order-start = Start with the { $card }.
hint-find-trumps = Find the { $trump } in each hand. A card in the deck does not count.
hint-from-seat = Start from { VERB($seat, "your own seat", $seat) } and go clockwise.
hint-count-defender = Count { CASE($seat, "gen") } cards, and add the covers already played.
hint-count-hands = Count the cards in each hand and in the deck.
hint-bout-result = Look at the table: did { $seat } beat every card?
hint-rule-out = It is not “{ $option }”. { $why }
hint-answer = Answer: { $answer }. { $why }

## Why

why-in-pack = { $fits ->
    [true] The { $card } is in the pack, which runs from six to ace.
   *[false] The { $card } is below six, so it is left out.
}
why-pack = Sixes to aces in four suits make 36 cards.
why-suit = The { $card } is { CASE($suit, "one") }.
why-suit-sign = { CAP($suit) } have the sign { $symbol }.
why-name = That is the { NAME($card) }.
why-trump-suit = The { $card } lies face up under the deck, so { $trump } are trumps.
why-trump = { $fits ->
    [true] The { $card } is { CASE($suit, "one") }, so it is a trump.
   *[false] The { $card } is { CASE($suit, "one") }, and trumps are { $trump }.
}
why-trumps = { CAP($trump) } are trumps in this game, and no other suit is.
why-beats = { $case ->
    [higher] The { $card } is a higher { CASE($suit, "bare") } than the { $target }.
   *[trump] The { $card } is a trump, and the { $target } is not.
}
why-covers = { $case ->
    [trump] The { $target } { $ace ->
        [true] is the highest trump, so nothing beats it.
       *[false] is a trump, so only a higher trump beats it.
    }
   *[plain] The { $target } { $ace ->
        [true] is the highest { CASE($suit, "bare") }, so only a trump beats it.
       *[false] is beaten by a higher { CASE($suit, "bare") } or by any trump.
    }
}
why-covered-by = The { $card } beats the { $target }.
why-nothing-beats = { $case ->
    [trump] The { $target } is a trump, and you have no higher one.
   *[plain] You cannot beat the { $target }: you have no higher { CASE($suit, "bare") } and no trump.
}
why-covers-short = The { $targets } each need a card to beat them, but you have only the { $covers } for that.
why-must-take = So you take.
why-need-not-take = Taking is always allowed, but here you need not.
why-hopeless = The { $card } does beat the { $target }, but you would still have to take.
why-cover-order = The { $card } does beat the { $target }, but you need it for the { OR($stuck) }.
why-none-cheaper = There is no cheaper way.
why-dear = The { $card } does beat the { $target }, but { $case ->
    [wasted_trump] that way costs you an extra trump.
   *[dear_cover] there is a cheaper way.
} You can use the { $cheap } and keep the { $dear }.
why-transfer-aside = That transfer is allowed, but the question is whether you can beat the attack.
why-take-aside = That is allowed too. This time, try taking.
why-lead = { $count ->
    [1] An attack may start with any card.
   *[other] Under these rules, cards of one rank may be led together.
}
why-take = The defender may always take.
why-pass = Nobody has to throw in.
why-throw-in = The { $card } has the same rank as the { $match } on the table.
why-throw-ins = The table shows { CASE($ranks, "one") }, and a throw-in must match one of its ranks.
why-nothing-to-throw = Only { CASE(OR($ranks), "one") } could be thrown in, and you have none.
why-may-transfer = The { $card } has the attack’s rank, and { $seat } { VERB($seat, "have", "has") } enough cards: { $held } in hand, { $needed } to beat.
why-transfers = It takes { CASE($rank, "one") } to transfer the { $target }, and any suit will do.
why-nothing-to-transfer = It takes { CASE($rank, "one") } to transfer the { $target }, and you have none.
why-could-have = That is allowed, but you do have a card to { $kind ->
    [Transfer] transfer with
    [Swap] swap
   *[Attack] throw in
}.
why-room = The table has { $count } attacking { PLURAL($count, "card", "cards") } already, so { $room ->
    [0] the bout is full
   *[other] there is room for { $room } more
}.
why-start-no-trump = { CAP($seat) } { VERB($seat, "hold", "holds") } no { $trump }, and only trumps count.
why-start = { $first ->
    [true] { CAP($seat) } { VERB($seat, "hold", "holds") } the { $card }, the lowest trump in any hand.
   *[false] { CAP(CASE($seat, "gen")) } lowest trump is the { $card }, and someone has a lower one.
}
why-redeal = Nobody holds { CASE($trump, "one") }, so the cards are shuffled and dealt again.
why-no-redeal = The cards are dealt again only if nobody holds a trump, and someone has the { $card }.
why-defends = The defender is the next { $next ->
    [opponent] opponent still in the game,
    [in] player still in the game,
   *[any] player
} clockwise from { $attacker }: that is { $defender }.
why-receives = A transfer goes to the next { $next ->
    [opponent] opponent still in the game,
    [in] player still in the game,
   *[any] player
} clockwise from { $seat }: that is { $receiver }.
why-skipped = { CAP($seats) } { VERB($seats, "are", "is") } out.
why-throwers = { $count ->
    [0] Here only the attacker may throw in.
   *[other] The attacker, { $first }, may throw in first. Then { $who ->
        [neighbours] only the defender’s other neighbour:
        [team] the rest of that team, clockwise from the defender:
       *[all] the others, clockwise from the defender:
    } { $others }.
}
why-no-throwers = By these rules nobody throws in{ $ever ->
    [true] { "" }
   *[false] { " " }once the defender has said “take”
}.
why-next-lead = { CAP($defender) } { $case ->
    [took] { VERB($defender, "take and lose", "takes and loses") } the turn, so the lead moves left to { $leader }.
    [out] beat everything and went out, so the lead moves left to { $leader }.
   *[beat] beat everything, and so { VERB($defender, "lead", "leads") } next.
}
why-draw-order = The attacker’s turn to draw comes first, { $others ->
    [false] then the defender’s.
   *[true] { $last ->
        [true] and here the defender’s comes last.
       *[false] then the defender’s, then the others’.
    }
}
why-hand-full = { CAP($seats) } will have six or more without drawing.
why-draws = { CAP($seat) } { VERB($seat, "draw", "draws") } { $count }.
why-deck-left = { $count ->
    [0] Nothing is left in the deck.
   *[other] That leaves { $count } in the deck.
}
why-drawn = { $case ->
    [full] You will hold { $held } cards, and a hand of six or more draws nothing.
    [short] So you get { $count ->
        [0] nothing
       *[other] only { $count }
    }, and stay short of six.
   *[topped] You will hold { $held }, so you draw { $count } to make six.
}
why-taken = { CAP($seat) } { VERB($seat, "pick", "picks") } up everything on the table{ $covers ->
    [0] { "" }
   *[other] , covers included
}: { $count } { PLURAL($count, "card", "cards") }.
why-loses = { $case ->
    [draw] The deck is empty and nobody has a card left, so nobody is the durak.
    [durak] { $drew ->
        [true] Drawing will use up the deck, and then
       *[false] The deck is empty, and
    } only { $holders } will hold cards.
   *[on] { $drew ->
        [true] After drawing, { $holders } will
       *[false] { CAP($holders) } will
    } still hold cards, so the game goes on.
}
why-deals = { CAP($durak) } { VERB($durak, "are", "is") } the durak{ $elimination ->
    [true] { " " }and { VERB($durak, "leave", "leaves") } the series, so the deal moves left to { $dealer }.
   *[false] , and the durak deals the next game.
}

## Why a question does not fit its position

unfit-card-not-held = The card in “about” is not in the learner’s hand.
unfit-cards = This question needs cards in the learner’s hand.
unfit-two-cards = This question needs at least two cards.
unfit-no-strongest = No one card beats all the others.
unfit-no-order = These cards have no single order: use one plain suit, with or without trumps.
unfit-deck = This question needs a deck with its face-up trump.
unfit-defender = This question needs the learner to be defending against an unbeaten card.
unfit-thrower = This question needs the learner to be the one asked to throw in.
unfit-leader = This question needs an empty table and the learner to lead.
unfit-one-unbeaten = This question needs exactly one unbeaten card.
unfit-one-illegal = List two to six moves, of which exactly one is illegal.
unfit-unfinished = This question needs a game that goes on.
unfit-open-bout = This question needs a bout in which cards may be thrown in.
unfit-beatable = This question needs an attack that can be beaten in full.
unfit-no-turn = The learner never gets a turn here.
unfit-fresh-deal = This question needs an empty table and cards in every hand.
unfit-usual-defender = This question needs a game that goes on, with the defender on the attacker’s left.
unfit-bout-ending = This question needs a bout in which all is beaten or the defender has said “take”.
unfit-transferable = This question needs a game with transfers, an unbeaten card and someone to transfer to.
unfit-taking = This question needs a defender who has said “take”.
unfit-durak = This question needs a finished game with a durak.
unfit-three-players = This question needs at least three players.
unfit-options = Give at least one right option and one wrong one.
ask-swap = Get the better trump.
ask-which-team-loses = The bout ends here. Name a player who loses, if anybody does.
unfit-swappable = This question needs rules with swap_trump, a deck, and the lowest trump in the hand of the seat on turn.
idea-show = Only the trump of the attack’s rank can be shown, once a bout, and before anything is beaten.
idea-swap = The pack’s lowest trump can be exchanged for the card under the deck.
why-swap = The { $card } is the pack’s lowest trump, so it can be swapped for the { $face_up }.
why-swap-aside = A swap is allowed, but it is not what is asked here.
why-show = The { $card } is the trump of that rank, so showing it is enough. There { PLURAL($needed, "is", "are") } { $needed } to beat, and { $seat } { VERB($seat, "hold", "holds") } { $held }.
why-throw-in-early = The { $card } matches the { $match }, and at this table nobody has to wait for the cover.
why-partner-leads = The lead falls to { $seat }, who { VERB($seat, "are", "is") } out. In teams it stays with that team, so { $leader } { VERB($leader, "lead", "leads") }.
why-team-result = { $over ->
    [true] A team loses together, whoever holds the cards: here { $losers }.
   *[false] Both teams are still in.
}
why-only-opponents = The defender’s own team does not throw in.
why-no-partner = Nobody attacks a partner.
