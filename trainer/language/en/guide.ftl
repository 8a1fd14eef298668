## The guided game. It uses no word that the essentials have not taught.

guide-stage = { $stage ->
    [start] Get rid of your cards before Fox does. { CAP($suit) } are trumps.
    [drawn] After every bout you both draw back up to six cards.
    [own] Now you choose: the coach explains only what is new. Stuck? Press Hint.
    [ending] The deck is empty, so nobody draws. Run out of cards before Fox does!
   *[over] That was a whole game, from the deal to the last card.
}
guide-explained = { $point ->
    [lead] Any card will do, but keep the strong ones for later. Lead the { $cards }.
    [lead_after_defence] You beat everything, so it is your turn to attack. Lead the { $cards }, your weakest card.
    [lead_after_take] Whoever takes misses a turn, so you attack again. Lead the { $cards }, your weakest card.
    [beat] A higher card of the same suit beats it. The smallest that will do is the { $cards }.
    [trump] You have no higher { CASE($suit, "bare") }, but any trump beats it. Use your smallest, the { $cards }.
    [overtrump] That is a trump, so only a higher trump beats it. Use the { $cards }.
    [take] None of your cards beats it, so press Take. Everybody takes sometimes.
    [throw_in] Your { $cards } has the same rank as the { $other } on the table. Throw it in!
    [throw_after_take] Before she picks up, give her your { $cards } too: it has the same rank as the { $other }.
   *[keep_strong] You could throw in, but trumps and aces will be worth more later. Pass.
}
guide-brief = { $point ->
    [lead_after_defence] Your turn: lead the { $cards }.
    [lead_after_take] You again: lead the { $cards }.
    [trump] Use a trump: the { $cards }.
    [take] You cannot beat it: take.
    [throw_in] Throw in the { $cards }.
    [throw_after_take] Give her the { $cards } too.
    [keep_strong] Keep your strong cards, and pass.
   *[other] Beat it with the { $cards }.
}
guide-deviated = { $deviation ->
    [took] You may always take, but your { $cards } would have beaten that card.
    [spent_trump] That is allowed, but the { $cards } would have saved you a trump.
   *[led_high] That is allowed, but the { $cards } would have saved you a strong card.
}

## The end of any game

finale-won = You win!
finale-safe = You got out!
finale-drawn = A draw
finale-lost = Good game
finale-guided = Now you can play Durak.
finale-durak = { CAP($seat) } is the durak.
finale-try = Next time, try this: { $deviation ->
    [took] if you can beat a card without a trump, do.
    [spent_trump] keep your trumps until nothing else will do.
    [led_high] lead your smallest cards first.
    [plain] remember what the others pick up, and lead what they lack.
   *[review] see in the review where the game turned.
}
