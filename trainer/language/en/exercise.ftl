exercise-next = Next
exercise-replay = Watch again
exercise-restart = Try again
exercise-lost = You are the last one holding cards, so you are the durak. Try it another way.
exercise-rule = See the rule
exercise-hint = { $step ->
    [1] Hint
    [2] Which cards?
   *[3] Show me
}

exercise-house = House rule
exercise-house-throw-in = · { $value ->
    [neighbours] only neighbours throw in
    [attacker] only the attacker throws in
    [nobody] no throw-ins
   *[all] everyone throws in
}
exercise-house-transfer = · { $value ->
    [true] with transfers
   *[false] no transfers
}
exercise-house-early-transfer = · no transfer before the first discard
exercise-house-several-at-once = · several cards at once
exercise-house-add-after-take = · nothing after “take”
exercise-house-six-at-most = · no six-card limit
exercise-house-five-at-first = · five until the first discard
exercise-house-defender-draws-last = · defender draws last
exercise-house-pack = · pack of { $value }
exercise-house-teams = · teams
exercise-house-no-waiting = · no waiting
exercise-house-show-trump = · showing the trump
exercise-house-swap-trump = · swapping the trump
exercise-house-no-draws = · no draws
exercise-house-redeal-on-five = · redeal on five of a suit
exercise-house-next-lead = · { $value ->
    [under_durak] the loser is attacked first
   *[from_durak] the loser’s left leads
}
exercise-house-epaulettes = · epaulettes
