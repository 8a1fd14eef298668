# Each reason twice: for the better move, and against the worse one without giving the better away.

reason-trump = { $case ->
    [take] Beating would cost you the { $cards }, { $only ->
        [true] your only trump
       *[false] { PLURAL($cards, "a trump", "all trumps") }
    }: it is cheaper to pick up { $pile } { PLURAL($pile, "card", "cards") }.
    [pass] The { $cards } { $only ->
        [true] is your only trump
       *[false] { PLURAL($cards, "is a trump", "are trumps") }
    }, too good to throw in: { $deck ->
        [true] trumps decide the end of the game.
       *[false] you will need trumps to defend.
    }
    [fewer] This way you spend only { $count } { PLURAL($count, "trump", "trumps") } in all, and otherwise more.
   *[none] { $only ->
        [true] You keep the { $cards }, your only trump.
       *[false] A plain card will do, so you save your trumps for { $deck ->
            [true] the end of the game.
           *[false] later.
        }
    }
}
fault-trump = It costs you the { $cards }, { $only ->
    [true] your only trump.
   *[false] { PLURAL($cards, "a trump", "trumps") } that would be worth more later.
}
reason-high = You part with the { $spent } and keep the higher { $card }.
fault-high = The { $card } is worth keeping: a lower card would do.
reason-suit = You can spare { CASE($long, "one") }, since you hold { $many }. The { $card } is { $few ->
    [1] your only { CASE($suit, "bare") }
   *[other] one of only { $few } { $suit }
} to defend with.
fault-suit = { $few ->
    [1] Without the { $card } you have no { $suit } left to defend with.
   *[other] You are shorter of { $suit } than of another suit, so the { $card } is harder to spare.
}
reason-keeps-pair = You keep the { $card } together with the { $twins }: cards of one rank can go in one attack.
fault-keeps-pair = It parts the { $card } from the { $twins }, and they could have gone in one attack.
reason-pair = The { $card } opens the way for your { OR($twins) }: you can throw { PLURAL($twins, "it", "one") } in next, and { COUNT($face_up) ->
    [0] shed more in one bout.
   *[other] then you draw down to the face-up { $face_up }.
}
fault-pair = The { $other } leaves you less to throw in after it than another card would.
reason-sheds = { $deck ->
    [false] With the deck gone, every card shed brings you nearer to going out: this leaves you { $left }.
   *[true] { $low ->
        [true] This is your chance to get rid of { PLURAL($cards, "a weak card", "weak cards") }, the { $cards }
       *[false] You get rid of the { $cards }
    }{ $draws ->
        [true] , and draw afresh
       *[false] {""}
    }, while { $seat } has { PLURAL($cards, "one more card", "more") } to beat.
}
fault-sheds = { $deck ->
    [false] With the deck gone, every card counts, and you could come down to { $left }.
   *[true] You let { $seat } off, and hold on to a { $low ->
        [true] weak card
       *[false] card
    } that you could be rid of.
}
reason-gift = { CAP($seat) } is taking, so the { $card } would be a present that could be used against you.
fault-gift = { CAP($seat) } is taking, so the { $card } is a present that can be used against you.
reason-pile = { $trump ->
    [true] It is worth { PLURAL($spent, "a trump", "the price") } to beat off this attack.
   *[false] { $high ->
        [true] It is worth the { $spent } to beat off this attack.
       *[false] Beating costs you only the { $spent }.
    }
} If you take, you are stuck with { $count ->
    [1] the { $cards }
    [2] the { $cards }
    [3] the { $cards }
   *[other] { $count } more cards
}{ $draws ->
    [true] , miss the draw
   *[false] {""}
} and lose your turn to attack.
fault-pile = You are stuck with the { $cards }, when beating off the attack could win you the lead{ $draws ->
    [true] {" "}and a draw from the deck.
   *[false] .
}
reason-loot = You pick up the { $cards }: { PLURAL($cards, "a trump is", "trumps are") } worth a lost turn.
fault-loot = You let the { $cards } go, though { PLURAL($cards, "that trump", "those trumps") } could be yours.
reason-useful = Taking brings you the { $cards }: { PLURAL($cards, "a high card", "high cards") } to defend with later.
fault-useful = You let the { $cards } go, though { PLURAL($cards, "that high card", "those high cards") } could be yours.
reason-makes-pair = The { $cards } { PLURAL($cards, "joins", "join") } your { $twins }, and cards of one rank can go in one attack.
fault-makes-pair = The { $cards } would have joined your { $twins }, to go in one attack later.
reason-unbeatable = { CAP($seat) } has nothing that beats the { $card }{ $again ->
    [true] {" "}and has to take, so you keep the lead.
   *[false] .
}
fault-unbeatable = You have a card that { $seat } cannot beat, and you do not play it.
reason-needs-trump = Only a trump can beat the { $card } now, so it forces one out of { CASE($seat, "gen") } hand or makes { $seat } pick up.
fault-needs-trump = You have a card that { $seat } could beat only with a trump, and you do not play it.
reason-fewer-covers = The { $card } is harder to beat than the { $other }: of the plain cards that { $seat } may hold, { $ours ->
    [0] none beats
   *[other] { $ours } { PLURAL($ours, "beats", "beat") }
} it, against { $theirs }.
fault-fewer-covers = The { $other } falls to { $theirs } plain { PLURAL($theirs, "card", "cards") } that { $seat } may hold, and you have one that is harder to beat.
reason-presses = { CAP($seat) } is down to { $held } { PLURAL($held, "card", "cards") } and, with no cover for the { $card }, would have to pick up all { $pile } on the table.
fault-presses = You let { $seat } off with { $held } { PLURAL($held, "card", "cards") } in hand, when one more throw-in might force a take.
reason-cheap-answer = { CAP($seat) } might beat the { $card } with as little as the { $cover }, and be rid of that too.
fault-cheap-answer = { CAP($seat) } may beat the { $card } with as little as the { $cover }, and be rid of that too.
reason-opens = Beating with the { $other } would let { CASE($rank, "plural") } be thrown in, and { $count } { PLURAL($count, "is", "are") } still about.
fault-opens = The { $other } lets { CASE($rank, "plural") } be thrown in, and { $count } { PLURAL($count, "is", "are") } still about.
reason-same-rank = The { $card } adds no new rank to the table. The { $other } would let { CASE($rank, "plural") } be thrown in.
fault-same-rank = The { $other } lets { CASE($rank, "plural") } be thrown in, and you have a cover that adds no new rank.
reason-rare-rank = { $left ->
    [0] Nobody can throw in { CASE($ours, "one") } after the { $card }
   *[other] Only { $left } { PLURAL($left, "card", "cards") } could be thrown in after the { $card }
}, but { $count } could come after the { $other }.
fault-rare-rank = After the { $other }, up to { $count } { PLURAL($count, "card", "cards") } of that rank can be thrown in. You have a cover that invites fewer.
reason-hands-on = You get rid of the { $spent } { $take ->
    [true] instead of picking up
   *[false] and need no cover
}, and it is { $seat } who has to answer the { $cards }.
fault-hands-on = You stay on the defence, though you could hand the attack on to { $seat }.
reason-comes-back = The { $other } could be answered with a transfer: { $count } { PLURAL($count, "card", "cards") } of that rank may be in the next hand.
fault-comes-back = The { $other } can be answered with a transfer: { $count } { PLURAL($count, "card", "cards") } of that rank may be in the next hand.
reason-lead = Beat off the attack and the next lead is yours. A transfer would offer it to { $seat }.
fault-lead = If { $seat } beats off the transfer, you have given away the lead.
reason-face-up = The deck is down to { $deck } { PLURAL($deck, "card", "cards") }. If the bout ends this way, you draw the face-up { $card }.
fault-face-up = Count the draw: the deck is down to { $deck } { PLURAL($deck, "card", "cards") }, and another move would put you in line for the face-up { $card }.
reason-denies = Otherwise { $seat } would be in line to draw the face-up { $card }.
fault-denies = If the bout ends this way, { $seat } draws the face-up { $card }.
reason-known-cover = The { $card } would fall to the { $cover }, which { $seat } is known to hold.
fault-known-cover = { CAP($seat) } is known to hold the { $cover }, which beats the { $card }.
reason-known-throw = The { $card } would let in the { OR($thrown) }, which you know to be waiting.
fault-known-throw = The { $card } lets in the { OR($thrown) }, which you know to be waiting.
reason-lacks-suit = { CAP($seat) } { COUNT($cover) ->
    [0] took the { $faced }
   *[other] spent the { $cover } on the { $faced }
} and has drawn { $drawn ->
    [0] nothing
   *[other] only { $drawn }
} since, so probably has no { CASE($suit, "bare") } that beats the { $card }.
fault-lacks-suit = { CAP($seat) } { COUNT($cover) ->
    [0] took the { $faced }
   *[other] spent the { $cover } on the { $faced }
}, and so is probably short of { $suit }. You do not make use of that.
reason-lacks-rank = { CAP($seat) } passed earlier with { CASE($rank, "one") } on the table, so probably has none to throw in after the { $card }.
fault-lacks-rank = An earlier pass showed a rank that { $seat } probably lacks, and you have a cover of that rank.
reason-out = That empties your hand, and there is nothing left to draw.
fault-out = You could play your last { PLURAL($count, "card", "cards") } now, and there is nothing left to draw.
reason-hopeless = You cannot beat { PLURAL($cards, "the", "all of the") } { $cards }, so any cover would only come back to you.
fault-hopeless = You cannot beat { PLURAL($cards, "the", "all of the") } { $cards }, so the { $card } would only come back to you with the rest.
reason-strands = You need the { $card } for the { OR($cards) }.
fault-strands = With the { $card } used here, you can no longer beat { PLURAL($cards, "the", "all of the") } { $cards }.
reason-swap = You get the { $face_up } for the { $card }, and it is still your turn.
fault-swap = You could first have got a higher trump for nothing.
reason-show = You keep the { $card }, and the attack goes on to { $seat }.
fault-show = You could have passed the attack on without giving up a card.
reason-lowest = { $turn ->
    [defend] The { $spent } is the cheapest { $trump ->
        [true] trump
       *[false] card
    } that beats it, and the { $card } stays for a stronger attack.
    [lead] The { $spent } is your lowest { $trump ->
        [true] trump
       *[false] plain card
    }: get rid of it first, and keep the higher ones to defend with.
   *[throw] The { $spent } is the lowest card that you can throw in, so it is the one to get rid of first.
}
fault-lowest = The { $card } is worth keeping: { $turn ->
    [defend] a lower card beats this one too.
   *[lead] you have a lower card to get rid of first.
}
reason-guard = The { $card } is { $best ->
    [true] your best { CASE($suit, "bare") }
   *[false] a high card
}, and worth keeping for defence{ $worse ->
    [true] : a card drawn in its place would probably be weaker.
   *[false] .
}
fault-guard = The { $card } is { $best ->
    [true] your best { CASE($suit, "bare") }
   *[false] a high card
}, and you may miss it in defence{ $worse ->
    [true] : the card that you draw will probably be weaker.
   *[false] .
}
reason-needed = You will need the { $card }: nothing else of yours beats the { OR($threats) }.
fault-needed = Without the { $card } you have nothing that beats the { OR($threats) }.
reason-lets-in = { $sure ->
    [true] { CAP($seat) } can beat the { $card } only with the { OR($covers) }, and that lets you throw in the { OR($cards) }.
   *[false] { CAP($seat) } holds the { $covers }. If that covers the { $card }, you can throw in the { OR($cards) }.
}
fault-lets-in = You miss an attack whose cover would open a rank for another of your cards.
reason-free = { CAP($seat) } is taking, so you get rid of the { $cards } without a fight{ $draws ->
    [true] , and draw afresh.
   *[false] .
}
fault-free = { CAP($seat) } is taking, and you miss the chance to get rid of a card without a fight.
reason-may-take = The { $card } may make { $seat } take: the chance that { $seat } cannot beat it is about { $risk }%{ COUNT($other) ->
    [0] .
   *[other] , against { $usual }% for the { $other }.
}
fault-may-take = You have a card that is much likelier to make { $seat } take.
reason-runs = Beat off the attack and the lead is yours, and { $seat } has nothing that beats your { OR($cards) }.
fault-runs = You give up the lead, though you hold cards that { $seat } cannot beat.
reason-plain-first = Cover with the plain card first: if too much is thrown in after it, you can still take without having shown the { $card }.
fault-plain-first = You show the { $card } too soon: cover with a plain card first, and see what is thrown in.
