# Each reason twice: for the better move, and against the worse one without giving the better away.

reason-trump = You keep the { $card }, { $only ->
    [true] your only trump.
   *[false] a trump that will be worth more later.
}
fault-trump = It costs you the { $card }, { $only ->
    [true] your only trump.
   *[false] a trump that would be worth more later.
}
reason-high = You part with the { $spent } and keep the higher { $card }.
fault-high = The { $card } is worth keeping: a lower card would do.
reason-held = The { $card } is worth more in your hand than on the table.
fault-held = The { $card } would be worth more in your hand than on the table.
reason-suit = You keep the { $card }, your only { CASE($suit, "bare") }.
fault-suit = Without the { $card } you have no { $suit } left to defend with.
reason-keeps-pair = You keep the { $card } together with the { $twins }: cards of one rank can go in one attack.
fault-keeps-pair = It parts the { $card } from the { $twins }, and they could have gone in one attack.
reason-pair = After the { $card } you can throw in the { OR($twins) }, and shed more in one bout.
fault-pair = After the { $other } you have less to throw in than after another lead.
reason-draws = You get rid of the { $cards } and draw afresh: { $trumps ->
    [0] none
   *[other] { $trumps }
} of the { $unseen } unseen cards { $trumps ->
    [0] is a trump.
    [1] is a trump.
   *[other] are trumps.
}
fault-draws = You miss the chance to get rid of a card and draw a new one: { $trumps ->
    [0] none
   *[other] { $trumps }
} of the { $unseen } unseen cards { $trumps ->
    [0] is a trump.
    [1] is a trump.
   *[other] are trumps.
}
reason-refills = Beat off the attack and you draw { $count } { PLURAL($count, "card", "cards") }; take and you draw none. { $trumps } of the { $unseen } unseen cards { PLURAL($trumps, "is a trump", "are trumps") }.
fault-refills = By taking you miss the draw, and { $trumps } of the { $unseen } unseen cards { PLURAL($trumps, "is a trump", "are trumps") }.
reason-sheds = You get rid of the { $cards }, which { $left ->
    [0] empties your hand.
   *[other] brings you down to { $left } { PLURAL($left, "card", "cards") }.
}
fault-sheds = You hold on to more than you need: you could { $left ->
    [0] empty your hand.
   *[other] come down to { $left } { PLURAL($left, "card", "cards") }.
}
reason-gift = { CAP($seat) } is taking, and does not get the { $card } to use against you.
fault-gift = { CAP($seat) } is taking, so the { $card } is a present that can be used against you.
reason-pile = Taking would add the { $cards } to your hand, and leave you with { $held } cards.
fault-pile = You are left with { $held } cards, and have the { $cards } to get rid of.
reason-loot = You pick up the { $cards }: { PLURAL($cards, "a trump is", "trumps are") } worth a lost turn.
fault-loot = You let the { $cards } go, though { PLURAL($cards, "that trump", "those trumps") } could be yours.
reason-useful = The { $cards } will do your hand more good than harm.
fault-useful = You let the { $cards } go, though your hand would be the better for { PLURAL($cards, "it", "them") }.
reason-makes-pair = The { $cards } { PLURAL($cards, "joins", "join") } your { $twins }, and cards of one rank can go in one attack.
fault-makes-pair = The { $cards } would have joined your { $twins }, to go in one attack later.
reason-unbeatable = { CAP($seat) } cannot hold anything that beats the { $card }.
fault-unbeatable = You have a card that { $seat } cannot beat, and you do not play it.
reason-needs-trump = { CAP($seat) } can beat the { $card } only with a trump.
fault-needs-trump = You have a card that { $seat } could beat only with a trump, and you do not play it.
reason-fewer-covers = Of the plain cards that { $seat } may hold, { $ours } { PLURAL($ours, "beats", "beat") } the { $card }, and { $theirs } the { $other }.
fault-fewer-covers = The { $other } falls to { $theirs } plain { PLURAL($theirs, "card", "cards") } that { $seat } may hold, and you have one that is harder to beat.
reason-presses = { CAP($seat) } has { $held } { PLURAL($held, "card", "cards") } left, and must answer the { $card } too, or take everything.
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
reason-hands-on = Now it is { $seat } who has to answer the { $cards }.
fault-hands-on = You stay on the defence, though you could hand the attack on to { $seat }.
reason-comes-back = The { $other } could be answered with a transfer: { $count } { PLURAL($count, "card", "cards") } of that rank may be in the next hand.
fault-comes-back = The { $other } can be answered with a transfer: { $count } { PLURAL($count, "card", "cards") } of that rank may be in the next hand.
reason-lead = If you beat the { $cards } and all that follows, the next lead is yours.
fault-lead = You give up the lead that beating the { $cards } could win.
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
reason-lacks-rank = { CAP($seat) } passed with { CASE($rank, "one") } on the table, so probably has none to throw in after the { $card }.
fault-lacks-rank = An earlier pass showed a rank that { $seat } probably lacks, and you have a cover of that rank.
