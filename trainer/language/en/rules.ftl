## The rules. Where one depends on a switch, $value is the switch's value.

rules-goal = { $teams ->
    [true] Get rid of your cards. The team that is left holding any loses.
   *[false] Get rid of your cards. The last player still holding any is the durak, the fool.
}
rules-pack = { $value ->
    [24] The pack has 24 cards, from the nines up, for two to four players. Deal six each.
    [52] The pack has 52 cards, from the twos up, for two to six players. Deal six each.
   *[36] The pack has 36 cards, from the sixes up, for two to six players. Deal six each.
}
rules-letters = The suits are ♠ spades, ♥ hearts, ♦ diamonds and ♣ clubs. Russian cards mark the jack В, the queen Д, the king К and the ace Т.
rules-ranks = Ranks rise from the { $lowest } to the ten, then jack, queen, king and ace.
rules-trump-suit = After the deal, turn the bottom card face up under the deck. Its suit is trumps for the whole game.
rules-trump-wins = Even the lowest trump beats every card of the other three suits.
rules-trump-drawn = The face-up card is the last to be drawn. Its suit stays trumps after that.
rules-whole-pack = If the deal uses up the pack, the dealer shows the last card to name the trump, and keeps it.
rules-lowest-trump = Whoever holds the lowest trump goes first.
rules-any-lead = That player may lead any card: it need not be the trump.
rules-redeal = A deal that gives nobody a trump does not count: deal afresh.
rules-clockwise = Play goes clockwise: you attack the player on your left, who must beat the card or take it.
rules-lead = { $value ->
    [true] You may lead or transfer several cards together, if they share a rank.
   *[false] A lead is a single card.
}
rules-turns = { $value ->
    [true] Nobody need wait: a matching card may be thrown in at any moment, and cards count in the order in which they land.
   *[false] Each plays from their own hand, in turn. While a card lies unbeaten, the others wait for the defender.
} The bout ends when nobody will add a card.
rules-discard = If every card is beaten, they all go to the discard and stay out of the game.
rules-next-lead = A defender who beat everything leads next. If that player is out, the lead moves on to the left.
rules-take = A defender who takes gets every card on the table, even the covers, and misses the turn: the player on the left leads.
rules-cover = Beat a card with a higher one of the same suit, or with any trump.
rules-cover-trump = Only a higher trump beats a trump, so nothing beats the ace of trumps.
rules-own-cover = Each attacking card needs one cover of its own. If even one stays unbeaten, you take them all.
rules-free-choice = You may trump without following suit, and you may take even when you could beat.
rules-throwers = { $value ->
    [neighbours] Only the defender’s two neighbours may throw in more cards.
    [attacker] Only the attacker may throw in more cards.
    [nobody] Nobody throws in more cards.
   *[all] { $teams ->
        [true] All the defender’s opponents may throw in more cards.
       *[false] Everyone but the defender may throw in more cards.
    }
}
rules-matching = A card thrown in must match the rank of any card on the table. Covers count too.
rules-thrower-order = Cards are thrown in one at a time. The attacker has first say, then the others clockwise from the defender. After each cover the attacker is asked again.
rules-after-take = { $value ->
    [false] Once the defender says “I take”, nothing more may be added.
   *[true] After “I take”, matching cards may still be added, up to the limit.
}
rules-limit-hand = A bout never holds more attacking cards than the defender had when the attack came.
rules-limit-six = { $value ->
    [false] There is no cap of six: a bigger hand can be given more.
   *[true] However big the defender’s hand, six attacking cards is the most.
}
rules-limit-five = { $value ->
    [true] Until the first discard, five attacking cards is the most.
   *[false] The first bout has the same limit as any other.
}
rules-draw-up = After each bout, everyone draws up to six cards while the deck lasts.
rules-draw-order = { $value ->
    [true] The attacker draws first and the defender last.
   *[false] The attacker draws first, then the defender, then the rest.
}
rules-draw-others = The rest go clockwise from the attacker. Each fills their hand before the next one draws.
rules-going-out = Once the deck is empty, a player with no cards is out{ $teams ->
    [true] , and the partners play on.
   *[false] , and safe.
}
rules-last-card = The game ends only when the bout does, so a last card may be answered. If nobody has cards then, { $value ->
    [true] the defender is the durak.
   *[false] it is a draw.
}
rules-next-deal = The durak deals the next game.
rules-deal-after-draw = A drawn game leaves the deal where it was.
rules-transfers = { $value ->
    [true] The defender may transfer the attack: this is perevodnoy.
   *[false] There are no transfers: the defender beats or takes.
}
rules-transfer-rank = To transfer, lay a card of the same rank beside the attack. The next player now faces every card, and may beat, take or transfer in turn.
rules-transfer-in-time = Once you have covered a card, it is too late to transfer.
rules-transfer-room = You cannot transfer to a player who would have more cards to beat than cards in hand.
rules-transfer-count = The card that you add counts. Exactly as many in hand as on the table is enough.
rules-transfer-roles = Whoever transfers becomes the attacker, first to throw in and first to draw. With two players the attack comes straight back.
rules-transfer-trump = A trump of the same rank can either beat or transfer: say which you mean.
rules-transfer-early = { $value ->
    [false] Nobody may transfer until the first discard.
   *[true] You may transfer from the very first bout.
}
rules-elimination = In an elimination series each durak leaves the table, and the last player left wins.
rules-elimination-deal = The player on the left of the one who has gone deals next. After a draw, nobody leaves.

## Under the diagrams

rules-diagram-cards = Jack, queen, king and ace.
rules-diagram-ranking = Lowest on the left, highest on the right.
rules-diagram-trump = This card lies under the deck, so hearts are trumps.
rules-diagram-first-move = Three players show their lowest trumps. The nine goes first.
rules-diagram-bout = Two attacking cards, both beaten: all four go to the discard.
rules-diagram-beating = Hearts are trumps. A spade falls to a higher spade, an ace to a trump, a trump to a higher trump.
rules-diagram-throwing-in = A queen covered the nine, so another queen may be thrown in.
rules-diagram-limit = The defender began with three cards, so this bout is full.
rules-diagram-drawing = Four cards in hand, so two come from the deck.
rules-diagram-ending = Everyone else is out. Whoever holds these is the durak.
rules-diagram-transfer = A ten beside a ten: the next player faces both.

## The page

rules-title = How to play Durak
rules-about = The whole game on one page, by your table’s rules.
rules-contents = On this page
rules-print = Print the rules on one page
rules-lesson = Lesson
rules-no-such-rule = There is no rule with this name.
rules-source-book = rulebook
rules-source-ours = our decision
rules-source-house = your table
rules-source-varies = varies
rules-legend-book = the Russian rulebook that we follow says so
rules-legend-ours = the book is silent, so we chose
rules-legend-house = you changed it
rules-legend-varies = ask before the deal
rules-elsewhere = At other tables:
rules-not-in-force = At tables that allow it:
rules-beating-table = What beats what, with hearts as trumps
rules-beating-corner =
    Cover →
    Attack ↓
rules-variant-elimination = Elimination
rules-compare-throwers = Who throws in
rules-compare-transfer = Transfers
rules-compare-loser = The durak
rules-compare-agreed = As agreed
rules-compare-deals = Deals next
rules-compare-leaves = Leaves
rules-prostoy-reading = In our prostoy the attacker may still throw in. The book can also be read to mean that nobody does: that is a house rule here.
rules-tips = Tips
rules-tips-about = The first five are the rulebook’s. We found where each holds by computer play, and added the rest.
rules-tip-lead_low = Start with small plain cards, and keep the strong ones for later.
rules-holds-lead_low = It holds while the deck lasts. Once it is empty, you may have to lead your best card to win.
rules-tip-save_trumps = Do not spend a trump where a plain card would do.
rules-holds-save_trumps = It holds when you have a choice of covers, and when attacking early on. Do not take just to keep a small trump.
rules-tip-throw_in_carefully = Before adding a card, ask what it will do for the defender.
rules-holds-throw_in_carefully = It holds when that card would let the defender go out, or hands over something good. Always holding back loses games.
rules-tip-press_short_hand = A player with few cards has few ways to defend.
rules-holds-press_short_hand = It holds when you throw in or transfer. Your seat decides whom you attack, so do not wait for a short hand.
rules-tip-track_cards = Remember what has gone, above all the trumps.
rules-holds-track_cards = It holds once you can tell that a card is unbeatable, or work out a hand. It pays most near the end.
rules-tip-endgame = With two players and no deck, every card that you have not seen is in the other hand.
rules-holds-endgame = Here counting outranks every tip: work the moves out to the last card.
rules-glossary = Glossary
rules-glossary-about = Stress the syllable in capitals.
rules-teams = { $value ->
    [true] Four or six play in two teams, sitting alternately. Nobody attacks a partner, throws in at one, or sees a partner’s cards.
   *[false] Everybody plays for themselves.
}
rules-team-lead = In teams, if the lead falls to a player who is out, the next partner leads in that player’s place.
rules-showing = { $value ->
    [true] Where you may transfer, it is enough to show the trump of the attack’s rank, and you keep it. This works once a bout, if the next player holds as many cards as lie on the table.
   *[false] A card transfers only if it is laid on the table.
}
rules-swap-trump = { $value ->
    [true] On your own turn you may swap the { $lowest } of trumps for the face-up card, and the turn goes on.
   *[false] The face-up trump stays under the deck until it is drawn.
}
rules-redeal-on-five = { $value ->
    [true] If anybody is dealt five or more cards of one suit, deal again.
   *[false] Five cards of one suit are no reason to deal again.
}
rules-next-game = { $value ->
    [under_durak] From the second game on, the player on the durak’s right goes first, against the durak. After a draw the lowest trump does.
    [from_durak] From the second game on, the player on the durak’s left goes first. After a draw the lowest trump does.
   *[lowest_trump] The lowest trump goes first in every game.
}
rules-epaulettes = { $value ->
    [true] If the durak takes the last bout, each { $lowest } among its attacking cards is an epaulette, two at most. They change no result.
   *[false] It does not matter with which cards the durak is finished off.
}
rules-reading-teams = At some tables the lead of a player who is out simply goes to the next one still in, of either team. The trainer does not play that way.
rules-reading-no_waiting = At some tables the attacker still has first say, or the others wait for the first cover. The trainer does not play that way.
rules-reading-show_trump = At some tables a trump may be shown only once a game. The trainer does not play that way.
rules-reading-swap_trump = At some tables the swap may be made at any moment, but not with a card that was picked up from the table. The trainer does not play that way.
rules-linked = The rules of another table
rules-adopt = Make these our rules
rules-adopted = These are your table’s rules now. Your games and the referee follow them.
rules-own = See our own
rules-share = A link to these rules
rules-diagram-customs = With hearts as trumps, some tables let you transfer this ten by only showing the 10♥.
rules-tip-taking = Early on, take rather than spend the queen, king or ace of trumps.
rules-holds-taking = It holds while the deck has more than six cards. After that, beat whatever you can.
rules-tip-pairs = Lead a low pair before a single card.
rules-holds-pairs = It holds for plain pairs up to jacks. The gain is small, but it comes often.
rules-tip-safe_covers = Beat with a rank that is on the table already.
rules-holds-safe_covers = It pays when two or more may throw in, and a plain card will do it.
rules-tip-last_draw = When the deck is thin, count who will draw the face-up trump.
rules-holds-last_draw = It is even worth throwing in a lower trump to get it.
rules-tip-reading = Do not beat with a rank that a thrower has picked up.
rules-holds-reading = It pays in a crowd. A rank on which the attacker has passed is the safer one.
rules-tip-crowd = With three or more, an early take is often cheaper than a trump.
rules-holds-crowd = It holds while the deck has more than six cards.
