count-ask-trumps = Which of these trumps are still in play? Pick them all.
count-ask-hand = Which of these cards { VERB($seat, "do", "does") } { $seat } hold? Pick them all.
count-ask-unbeatable = Pick every card of yours that nothing left in play can beat.
count-idea = Tip “Keep track of the cards”: what goes to the discard never comes back, and what is picked up stays in play.
count-look = Watch again. Cards leave the game only when the defender beats them all.
count-discarded = The { $card } went to the discard.
count-picked-up = The { $card } went into { CASE($seat, "gen") } hand, so it is still in play.
count-unplayed = The { $card } has not gone to the discard, so it is still in play.
count-trumps-gone = { $count ->
    [0] No trump has gone to the discard yet.
   *[other] Of the trumps, only the { $gone } went to the discard.
}
count-hand = The deck is empty, so every card that is neither yours nor discarded is { CASE($seat, "gen") }.
count-threat = The { $threat } is still in play, and it beats the { $card }.
count-safe = Every card that beats the { $card } is yours or in the discard.
count-unbeatable = A card is unbeatable once everything that beats it is yours or in the discard.

unfit-watched = This question needs an empty table, and the discarded cards that matter must be played in “moves”.
unfit-hidden-trumps = This question needs trumps that the learner cannot see.
unfit-endgame-lead = This question needs one opponent, an empty deck and an empty table.
unfit-watched-cards = Each card in “about” must be the opponent’s, or be discarded in “moves”.
