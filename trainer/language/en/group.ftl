group-new = A new group
group-title = The group’s name
group-title-example = Tuesday club
group-names = The pupils: paste a list from a spreadsheet or a chat
group-names-example = One name to a line
group-make = Make the group
group-size = { $count } { PLURAL($count, "pupil", "pupils") }
group-no-names = No names were found. Type or paste them, one to a line.
group-full = A group holds { $limit } pupils at most. Nobody was added.
group-name-taken = There is a { $name } in this group already. If it is the same pupil, merge the two.
group-not-yours = This browser has no such group. If it is yours, enter your recovery key on the Class page.
group-no-pupil = This group has no such pupil.
group-add = Add pupils
group-added = { $count ->
    [0] Nobody was added: those names are in the group already, or there were none.
   *[other] { $count } { PLURAL($count, "pupil was", "pupils were") } added.
}
group-left = Those who have left
group-rename = Rename
group-delete = Delete the group
group-delete-sure = “{ $name }” will be erased for good (classes and homework: { $rooms }, tournaments: { $tournaments }), with { $pupils } { PLURAL($pupils, "pupil", "pupils") } and all their work ({ $work }).
group-stored-title = What is stored about children
group-stored = The name that you typed,{ $cards ->
    [true] {" "}the card’s code,
   *[false] {""}
} each answer with its time, and the games played. No birthday, phone number, address or photo. It is all in this trainer’s own database and is sent nowhere. It stays until you erase the pupil or delete the group; do that when the course is over. Files and backups that you have saved are yours to delete.
group-teach-next = What to teach next
group-lately = Lately { $percent }% right. Teach it again.
group-next-plan = The next meeting of the course.
group-pupils = Pupils
group-skills = Skills by pupil
group-skills-line = Right, of each pupil’s last three answers on the skill. Tap a name for more.
group-over-time = Meeting by meeting
group-now = Now
group-history = Classes, homework and tournaments
group-weak-spots = Weak spots
group-set-homework = Set homework on these
group-own-homework = Just for you
group-merge = Merge
group-merge-line = If this pupil is in the list twice, or has typed a name, bring the results together here.
group-merge-who = Who is the same pupil?
group-merge-sure = “{ $other }” will become “{ $name }”, with all their work. Where both have answered, the answer of “{ $name }” stays.{ $cards ->
    [true] {" "}Only the card of “{ $name }” will work.
   *[false] {""}
} This cannot be undone.
group-merged = The results have been merged.
group-show-card = Show the card
group-new-card = Replace a lost card
group-new-card-sure = The old card will stop working, and the pupil must use the new one on every device. Their results stay.
group-remove = Remove from the group
group-remove-sure = { $cards ->
    [true] The card will stop working, and the pupil’s devices will be signed out. The results stay,
   *[false] The results stay,
} and you can take the pupil back.
group-erase = Erase
group-erase-sure = { $name } will be erased for good, with all their work ({ $work }).
group-cards = Pupils’ cards
group-cards-line = Print them and cut them out. Whoever holds a card can answer as that pupil. If this computer’s address changes, the code still works.
group-card-how = Scan it, or type the code at { $address }
group-card-qr = QR code of the card
group-card-yours = Is this your card?
group-card-mine = Yes, that is me
group-card-code = Type another code
group-no-card = This card does not work. Check the code, or ask your teacher for a new card.
group-meeting = { $day }{ $homework ->
    [true] {" "}at home
   *[false] {""}
}
group-list = Class list
group-list-save = Save the list
group-list-saved = The list is saved.
group-chart = The weakest skills after each meeting, per cent right
group-name-length = Type a name of 1 to { $limit } characters.
group-check = Check the list
group-upload = Or open a file: Excel or CSV
group-bad-workbook = This file cannot be read as an Excel workbook. Save it again as .xlsx or CSV, or paste the names.
group-list-too-long = This list is too long: it may have { $limit } rows at most. Copy only the column of names.
group-preview = Check the list
group-preview-about = Names found: { $count }. Correct any of them, and empty a row that is not a pupil. Only these names will be stored.
group-columns = Which columns hold the name?
group-apart = What does a line hold?
group-apart-name = { $apart ->
    [true] Several pupils
   *[false] One pupil
}
group-already-in = In the group already, and not added again: { $names }. If one is another child, make the name differ.
group-coming-back = These had left, and will come back with their results: { $names }. If one is another child, make the name differ.
group-has-left = { $name } (left)
group-erase-guests = Those who typed their names will be erased too: { $names } ({ $work }).
group-erase-visitors = These lose their answers in this group, and keep what they did elsewhere: { $names }.
group-guests = { $cards ->
    [true] Came without a card
   *[false] Results that are nobody’s yet
}
group-guests-line = Anybody can type a name, so these count for no pupil until you say who they are: here, or with “Merge” on the pupil’s page.
group-guest = { $name } (typed name)
group-merge-all = Merge all { $count }
group-merge-guests-sure = { $pairs }. What was done under a typed name becomes that pupil’s, and the device that typed it will count as theirs. Where both have answered, the pupil’s own answer stays. This cannot be undone.
group-take-back = { $cards ->
    [true] Take back, with a new card
   *[false] Take back
}
group-card-locks = This is a teacher’s browser. If you say yes, the teacher’s pages will be locked.
group-card-work = { $named ->
    [true] Somebody has been here under the name { $name }
   *[false] Somebody has practised here with no name
} ({ $work }). Was it you?
group-card-mine-with-work = My card, and my work
group-card-mine-apart = My card, but somebody else’s work
group-year = Start a new school year
group-year-about = The course starts again, and this year’s classes move to “Earlier years”. The pupils keep their{ $cards ->
    [true] {" "}cards,
   *[false] {""}
} results and progress.
group-year-title = The group’s name in the new year
group-year-begin = Start the year
group-year-begun = The new year has begun. Add newcomers, and remove those who have left.
group-earlier-years = Earlier years
group-preview-gone = No list is waiting here: it has been saved, or the page was reloaded. Go back to see, or to paste it again.
group-work-answers = { $count } { PLURAL($count, "answer", "answers") } in classes and homework
group-work-tries = { $count } { PLURAL($count, "try", "tries") }
group-work-finished = { $count } { PLURAL($count, "finished exercise", "finished exercises") }
group-work-games = { $count } { PLURAL($count, "game", "games") }
group-work-both = { $one }, { $other }
group-work-none = no answers yet
group-warning-changed = Nothing was erased: more has happened since this page was opened. Read the warning again.
group-all-skills = All skills
group-all-meetings = All meetings
group-all-history = Show the earlier ones too
group-all-reports = All reports
group-all-tournaments = All tournaments
group-all-term = All skills and meetings
