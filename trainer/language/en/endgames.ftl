## Endgames to win or to save

endgame-ask = { $transfer ->
    [true] Transfers are allowed.{ " " }
   *[false] { "" }
    }{ $aim ->
    [win] Play and win.
   *[draw] You cannot win: play for a draw.
    }
endgame-idea = { $role ->
    [lead] Plan to the last card. For each lead, ask: can it be beaten, what could you throw in, and who leads next?
    [throw] Picture both hands as they will be after this bout. Who leads then, and with what?
   *[defend] For each answer, ask: what could be thrown in after it, and what would you have left?
    }
endgame-idea-transfer = { $on ->
    [true] Remember that either side may transfer.
   *[false] { "" }
    }
endgame-kept = { $only ->
    [true] { $aim ->
        [win] That was the only way to win.
       *[draw] That was the only way to hold on.
        }
   *[false] { $aim ->
        [win] You are still winning.
       *[draw] The draw is still there.
        }
    }
endgame-leads-to = { $aim ->
    [win] This wins against any defence.
   *[draw] This holds the draw against any play.
    }
endgame-reached = { $end ->
    [durak] You win!
    [circle] Saved! The same position has come round again, and you can keep it that way: a draw.
   *[together] Saved!
    }
endgame-no-progress = Still winning, but no progress: this position has come up before. Look for another way.
endgame-too-far = That move leads further than the trainer can count. Try another.
endgame-reply = { $kind ->
    [beat] Then { $seat } beats the { $target } with the { $cards }.
    [take] Then { $seat } takes.
    [transfer] Then { $seat } transfers with the { $cards }.
    [lead] Then { $seat } leads the { $cards }.
   *[attack] Then { $seat } throws in the { $cards }.
    }
endgame-only-draw = { $end ->
    [circle] The game goes round in a circle: only a draw.
   *[other] At best you both go out together: only a draw.
    }
endgame-lost = { $end ->
    [durak] There is no way out: even your best try leaves you holding the { $cards }.
   *[other] From there you lose, however you play.
    }

## The tips, and the best move

wise-ask = { $turn ->
    [lead] What do you lead?
    [defend] How do you answer?
    [pile] Will you add anything before the cards are picked up?
   *[throw] Throw in, or pass?
    }

unfit-endgame = This question needs an empty deck and only two players left, the learner among them.
unfit-countable = This endgame is too big to solve. Take some cards away.
unfit-not-a-win = The learner cannot force a win here.
unfit-not-a-draw = With best play this endgame is not a draw: the learner either wins or loses.
unfit-tip = This tip has nothing to say here: it does not hold, or every move follows it.
unfit-own-turn = This question needs the learner to be on turn.
