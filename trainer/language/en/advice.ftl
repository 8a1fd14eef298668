## The tips and the computer players

tip-name =
    { $tip ->
        [save_trumps] Save your trumps
        [track_cards] Keep track of the cards
        [press_short_hand] Press a short hand
        [throw_in_carefully] Throw in with care
       *[lead_low] Lead low
    }
tip-idea =
    { $name }: { $tip ->
        [save_trumps] do not spend one where you can manage without.
        [track_cards] what has gone tells you what the others can still hold.
        [press_short_hand] a player with few cards has few ways to defend.
        [throw_in_carefully] ask what each card would do for the defender.
       *[lead_low] while the deck lasts, part with small plain cards and keep the strong ones for the end.
    }
level-name =
    { $level ->
        [novice] Beginner
        [learner] Learner
        [casual] Amateur
        [simple] Experienced
        [counter] Card counter
        [expert] Expert
       *[master] Master
    }
level-line =
    { $level ->
        [novice] Leads big cards and wastes trumps.
        [learner] Has heard the tips, and often forgets them.
        [casual] Plays sensibly, with a slip now and then.
        [simple] Always plays the cheapest card.
        [counter] Remembers every card and works out the ending.
        [expert] Counts cards, guesses your hand and thinks ahead.
       *[master] Reads your takes and passes, and knows when to break a tip.
    }

## Why a move follows a tip, or does not

tip-trump-early =
    The { $card } is a trump, and the deck still holds { $deck } { PLURAL($deck, "card", "cards") }. { $case ->
        [lead] Lead a plain card: the trump will be worth more at the end.
       *[throw] It will be worth more at the end than as a throw-in now.
    }
tip-trumps-kept = You keep your { PLURAL($trumps, "trump", "trumps") }, the { $trumps }, for the end of the game.
tip-no-reason-to-take = You may take, and pick up the { $cards }. But this question is about how to beat the attack most cheaply.
tip-rest-unbeaten = After the { $card } you could no longer beat { PLURAL($rest, "the", "all of the") } { $rest }.
tip-trump-spent =
    { $case ->
        [later] With the { $card } used here, another card will cost you a trump that you could have saved.
       *[wasted] The { $card } is a trump, and you can manage { $fewest ->
            [0] without one.
           *[other] with fewer trumps.
        }
    }
tip-fewest-trumps = This defence costs { $count } { PLURAL($count, "trump", "trumps") }, and you cannot manage with fewer.
tip-plain-will-do = Plain cards are enough here, so the { $trumps } { PLURAL($trumps, "stays", "stay") } in your hand.
tip-lead-high = The { $card } will be more use in defence, and you have a lower plain card to lead.
tip-lead-low =
    { $case ->
        [lowest] You have no plain card lower than the { $card }
       *[low] The { $card } is a small plain card
    }: it is easy to part with, and your strong cards stay for later.
tip-outcome =
    { $hand } With best play on both sides, this move { $value ->
        [win] wins.
        [draw] { $best ->
            [win] only draws, though you could win.
           *[other] holds the draw.
        }
       *[loss] { $best ->
            [win] loses, though you could win.
            [draw] loses, though you could draw.
           *[other] loses, as every move does.
        }
    }
tip-unbeatable = { CAP($seat) } has nothing that beats the { $card }.
tip-unbeatable-held = Count what has gone: you can throw in a plain card that { $seat } cannot beat.
tip-beatable =
    { CAP($seat) } { $known ->
        [true] holds
       *[false] may hold
    } the { $cover }, which beats the { $card }. You have a plain card that is sure to get through.
tip-costs-a-trump = The { $card } is a trump, and that is too high a price here.
tip-eases-off =
    { CAP($seat) } has only { $held } { PLURAL($held, "card", "cards") } left, and { $case ->
        [defend] a transfer would put the pressure on.
       *[pass] passing takes the pressure off.
    }
tip-may-go-out = If { CASE($seat, "gen") } last card beats the { $card }, { $seat } is out of the game.
tip-presses =
    { CAP($seat) } has only { $held } { PLURAL($held, "card", "cards") }, and { $case ->
        [transfer] must now answer the whole attack.
       *[throw] must now find an answer to the { $cards } as well.
    }
tip-holds-back = You hold back the { $cards }. { $why }
tip-gift = { CAP($seat) } is taking, so the { $card } would be a present that could be used against you.
tip-goes-out = { CAP($seat) } would beat the { $card } with the { $cover }, the last card in hand, and go out.
tip-throw-in-costs =
    With best play, throwing in the { $card } { $value ->
        [draw] only draws
       *[loss] loses
    }, while passing { $outcome ->
        [draw] holds the draw.
       *[win] wins.
    }

## What a move achieves

advice-why-deduced = Every other card is accounted for, so { $seat } holds the { $hand }.
advice-why-last-card = That empties your hand, and there is nothing left to draw.
advice-why-several = You shed the { $cards } at once, and { $seat } has to answer each of them.
advice-why-pair = After the { $card } you can throw in the { OR($twins) }.
advice-why-only-trumps = You hold nothing but trumps, and the { $card } is the lowest.
advice-why-cheapest = The { $card } is your weakest card, and the better ones stay in your hand.
advice-why-free-throw = { CAP($seat) } is taking, so you get rid of the { $card } without a fight.
advice-why-draws-cover = To beat the { $card }, { $seat } has to part with the { OR($covers) }.
advice-why-draws-trump = { CAP($seat) } can beat the { $card } only with a trump.
advice-why-sheds =
    You get rid of the { $card }, and { $risk ->
        [0] it costs { $seat } a card to beat it.
       *[other] { $seat } may be unable to beat it (the chance is about { $risk }%).
    }
advice-why-only-cover = The { $card } is your only card that beats the { $target }.
advice-why-cheapest-cover = The { $card } is your cheapest card that beats the { $target }.
advice-why-denies-throw = The { $cheaper } is cheaper, but it would let the { $thrown } be thrown in.
advice-why-rank-on-table = There is { CASE($rank, "one") } on the table already, so the { $card } offers no new rank to throw in. The { $cheaper } would.
advice-why-rank-gone = Nobody who can throw in holds { CASE($rank, "one") }, so the { $card } invites nothing new.
advice-why-keeps-cover = This way the { $cheaper } stays in your hand for later.
advice-why-transfer =
    { $stuck ->
        [true] You cannot beat the attack, but this way
       *[false] You need no cover, and
    } { $seat } has to answer the { $cards }.
advice-why-no-cover = Nothing in your hand beats the { $target }.
advice-why-too-few-covers = You have too few covers to beat the { $cards } together.
advice-why-take-keeps = Beating would cost you the { $covers }. This way you keep { PLURAL($covers, "it", "them") }, and pick up the { $cards }.
advice-why-pass-keeps = The { $cards } { PLURAL($cards, "stays", "stay") } in your hand for later.
advice-why-pass-forced = There is nothing that you may throw in.

## How the alternative fares

advice-move-phrase =
    { $kind ->
        [lead] lead the { $cards }
        [attack] throw in the { $cards }
        [beat] beat the { $targets } with the { $cards }
        [transfer] transfer with the { $cards }
        [show] transfer by showing the { $cards }
        [swap] swap the lowest trump
        [take] take
       *[pass] pass
    }
advice-why-played-out = In trial games it went better this way than if you { $other }.
advice-why-refuted = If you { $move }, { $seat } can { $value ->
        [draw] force a draw
       *[loss] win
    }{ $told ->
        [true] : { $steps }{ $end ->
            [durak] , and you are { COUNT($left) ->
                [0] { $count ->
                    [0] the durak
                   *[other] left with { $count } cards
                }
               *[other] left with the { $left }
            }.
            [draw] , and nobody is left with a card.
           *[more] , and so on.
        }
       *[false] .
    }
advice-why-distance =
    { $value ->
        [win] You win sooner this way
       *[loss] You hold out longer this way
    } than if you { $other }.

## A hint's three steps

advice-idea =
    { $forced ->
        [true] There is only one thing that you can do here. Can you see it?
       *[false] { $counted ->
            [true] Every card can now be worked out, so you can plan to the very end.
           *[false] { $turn ->
                [lead] Think about what you could throw in after your lead, and what you want to keep.
                [defend] Weigh what each answer costs you, and what could be thrown in after it.
                [pile] Whatever you add now goes into the defender’s hand. What can you spare?
               *[throw] Is there a card that you would be glad to be rid of?
            }
        }
    }
advice-idea-exception = Careful: “{ $name }” is a good tip, but this may be an exception.
advice-look = Look at the { $cards }.
advice-cover =
    Cover the { $target } with the { $card }{ COUNT($kept) ->
        [0] .
       *[other] {" "}and keep your { PLURAL($kept, "trump", "trumps") }.
    }
advice-play =
    { $turn ->
        [lead] Lead the { $cards }.
        [defend] Transfer with the { $cards }.
       *[throw] Throw in the { $cards }.
    }
advice-take = Take.
advice-pass = Pass.
advice-exception = “{ $name }” is the usual advice, but this is an exception.
advice-basis =
    { $basis ->
        [win] Proven: with best play you win.
        [draw] Proven: with best play it is a draw.
        [loss] Proven: you lose against best play, but your opponent may still slip.
        [forced] It is your only move.
       *[estimate] This is an estimate, not a proof.
    }

advice-unavailable = The coach and the computer players could not answer: the computer that runs the trainer may be short of memory. Nothing is lost. Please try again.

## A verdict on a move

advice-against = Remember the tip: “{ $name }”.
advice-verdict-basis =
    { $proven ->
        [true] This is proven.
       *[false] This is an estimate.
    }
advice-fine =
    { $case ->
        [best] That is the coach’s choice too.
        [equal] That is as good as any move here.
       *[close] That is fine: no move is clearly better.
    }

## The solve and hint commands

solve-no-endgame =
    The solver needs two players and an empty deck, but { $case ->
        [over] this game is over.
        [deck] the deck still holds { $deck } { PLURAL($deck, "card", "cards") }.
       *[players] { $players } players hold cards.
    }
solve-turn = { CAP($seat) } to move. With best play on both sides:
solve-value =
    {"  "}{ $move }: { $value ->
        [win] wins
        [draw] draws
        [loss] loses
       *[unknown] unknown; give it more --seconds
    }
hint-game-over = The game is over, so there is no move to advise.
hint-turn = Advice for { $seat }:
analyse-turn = { CAP($seat) } to move. The chance of not being the durak, best move first:
analyse-move =
    {"  "}{ $move }: { $proven ->
        [true] { $halves ->
            [2] a proven win
            [1] a proven draw
           *[0] a proven loss
        }
       *[false] about { $percent }%
    }. { $text }
advice-show = Show the { $card }.
advice-swap = Swap your lowest trump.
advice-why-show = You keep the { $card }, and { $seat } has to answer the { $cards }.
advice-why-swap = You get the { $face_up } for the { $card }, and it is still your turn.
advice-as-if-waiting = The coach reckons as if everybody waited their turn.
advice-why-close = { $state ->
        [same] You
        [lost] Your chances are slim whatever you do, and you
        [won] You are nearly safe, and
       *[open] It is close: you
    } could just as well { $others }.
advice-why-ahead =
    { $explained ->
        [true] Your
       *[false] No simple rule shows why, but your
    } chances are { $points ->
        [0] a shade better
       *[other] about { $points } in 100 better
    } than if you { $other }.
advice-why-lowers = Your chances fall from about { $ours }% to { $theirs }%.
advice-why-line = Count it out: { $steps }{ $end ->
        [durak] , and { $durak } { VERB($durak, "are", "is") } { COUNT($left) ->
            [0] { $count ->
                    [0] the durak
                   *[other] left with { $count } cards
                }
           *[other] left with the { $left }
        }.
       *[draw] , and nobody is left with a card.
    }
advice-step = { $same ->
        [true] {""}
       *[false] { $seat }{" "}
    }{ $kind ->
        [lead] { VERB($seat, "lead", "leads") } the { $cards }
        [attack] { VERB($seat, "throw", "throws") } in the { $cards }
        [beat] { VERB($seat, "beat", "beats") } the { $targets } with the { $cards }
        [transfer] { VERB($seat, "transfer", "transfers") } with the { $cards }
        [show] { VERB($seat, "show", "shows") } the { $cards }
        [swap] { VERB($seat, "swap", "swaps") } the lowest trump
       *[take] { VERB($seat, "take", "takes") }
    }{ $next ->
        [same] {" "}and
        [other] ,
       *[none] {""}
    }
advice-move-phrase-any =
    { $kind ->
        [lead] lead the { OR($cards) }
        [attack] throw in the { OR($cards) }
        [beat] beat the { $targets } with the { OR($cards) }
       *[transfer] transfer with the { OR($cards) }
    }
advice-either = { $one }, or { $other }
advice-why-every =
    { $value ->
        [win] Every other move wins too.
        [draw] Every other move draws too.
       *[loss] Every move loses{ COUNT($threats) ->
            [0] .
           *[other] : nothing in your hand beats the { OR($threats) }.
        }
    }
advice-why-only = No other move { $value ->
        [draw] holds the draw.
       *[win] wins.
    }
advice-why-also = { $value ->
        [win] You also win
        [draw] It is also a draw
       *[loss] You lose too
    } if you { $others }.
advice-why-same-result =
    { $value ->
        [win] This wins too.
        [draw] This holds the draw too.
       *[loss] Against best play this loses, as every move does.
    }
advice-why-as-good = This is about as good as the coach’s move.
advice-why-unreached = This line is too long to count out, and the coach’s move is proven.
advice-change = The plan was to throw in the { OR($cards) }, but { $seat } { COUNT($cover) ->
        [0] is taking
       *[other] has covered with the { $cover }
    }, and now { $now ->
        [equal] it gains nothing.
        [later] another card comes first.
       *[stop] it is better to stop.
    }
