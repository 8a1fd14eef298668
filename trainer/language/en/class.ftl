## The teacher's desk
class-about = Pupils answer on their phones, and you see at once who has understood.
class-new = New class or homework
class-new-line = From a ready plan, a lesson, puzzles or a lesson of your own.
class-choose = What shall the pupils work on?
class-open-now = Open now
class-reports = Reports
class-listing = { $homework ->
    [true] Homework
   *[false] Live class
} · { $day } · { $count } { PLURAL($count, "pupil", "pupils") }
class-as-pupil = Join as a pupil
class-not-yours = This browser has no such room. If the room is yours, enter your recovery key below.
class-cancel = Cancel

## Setting up
class-questions = { $count } { PLURAL($count, "question", "questions") }
class-how-many = How many puzzles?
class-live = Live class
class-live-about = You lead from the board, and pupils or teams answer on their phones. They enter your “room” with a code. It holds { $limit } and stays open for { $hours } hours.
class-live-open = Open a room
class-homework = Homework
class-homework-about = Pupils get a link and work at their own pace; the first try counts. Up to { $limit } may join; the link works for { $days } days.
class-homework-open = Give as homework
class-too-many-rooms = You have { $limit } rooms open, which is the limit. End one first.
class-link-computer-only = Phones cannot connect yet. Close the trainer and start it like this (your rooms will keep):
class-link-for-home = For work at home, give it as homework and choose “At home, with no server”.
class-link-network-only = A homework link works only on this Wi-Fi, while this computer is on: it will not open at home. For that, choose “At home, with no server” on the homework’s page.

## The lobby
class-live-until = Live class · open until { $ends }
class-qr = QR code of the room’s link
class-sign-open = { $wifi ->
    [true] Join this computer’s Wi-Fi, then scan the picture or open
   *[false] Scan the picture, or open
}
class-sign-code = and type the code
class-link = The link for pupils
class-begin = { $begun ->
    [true] Back to the board
   *[false] Begin
}
class-lock = { $locked ->
    [true] Unlock the room
   *[false] Lock the room
}
class-pupils = Joined: { $count }{ $locked ->
    [true] { " " }· locked to newcomers
   *[false] { "" }
}
class-manage = Remove a pupil, or let one back in
class-manage-about = A pupil with no card, on a new phone? Readmit them: for { $minutes } minutes their old nickname lets them in, with their answers, even if the room is locked.
class-pick-pupil = Choose a pupil
class-remove = Remove
class-readmit = Readmit
class-is-removed = “{ $nickname }” is out of the room and left out of the report.
class-is-awaited = “{ $nickname }” may now come in under this nickname from any phone.
class-end = { $homework ->
    [true] Close the homework
   *[false] End the class
}
class-end-sure = Each pupil will see their own score, and nobody will be able to answer any more. The report stays.

## The recovery key
class-key = Recovery key
class-key-about = Your rooms, reports and lessons belong to this browser. The key brings them to another browser, or to a new address of this trainer.
class-key-make = Make my key
class-key-once = Write it down: next you will type it in, and only then will it work. Keep it off the projector, for whoever has it can act as you.
class-key-written = I have written it down
class-key-replace = Replace my key
class-key-replace-sure = Once you have typed the new key back, the old one will stop working and every other browser will be signed out. If these are a colleague’s rooms, sign out and make a key of your own.
class-key-have = I have a key
class-key-use = Get my rooms and lessons
class-key-reminder = You have no recovery key yet. Make one on the Class page, so that you can reach all this from another browser.
class-no-key = This is not a key of this trainer. A key has 24 digits: check each one.
class-recovered = Your rooms, reports and lessons are here.
class-key-exists = These rooms and lessons already have a key.
class-key-present = Your present key
class-key-another = This key belongs to another teacher than the one signed in here. To open its rooms, use “I have a key”.
class-key-keyless = This browser holds work that was made with no key (groups: { $groups }, rooms: { $rooms }, tournaments: { $tournaments }, lessons: { $lessons }). Unless you take it, it will be here again when you sign out.
class-key-leave = Leave it here
class-key-bring = It is mine: add it to my key

## Signing out
class-sign-out = Sign out of this computer
class-sign-out-sure = Your rooms, reports and lessons will leave this browser, and only your key can bring them back. Do you have it written down?
class-sign-out-needs-key = Is this computer shared? Make your key, and then you can sign out: without a key, nothing could bring your rooms and lessons back.
class-signed-out = You have signed out. Your key brings everything back.
class-group = For which group?
class-no-group = No group
class-stepwise = When a question takes several moves, the class answers
class-stepwise-name = { $whole ->
    [true] Every move in turn
   *[false] Only the first move
}

## Confirming a key
class-key-type = Type your new key
class-key-type-about = From where you wrote it down. If you have lost it, go back and make another.
class-key-check = Check the key
class-key-differs = This is not the key that was shown last. Check its 24 digits, or go back and make another.
class-key-in-force = That is right. Your key works from now on: keep it safe.

## Pupils on the teacher’s browser
class-locked-title = For the teacher only
class-locked = A pupil is using this browser, so the teacher’s pages are locked.
class-locked-pupil = I am a pupil: back to my work
class-unlock = Unlock
class-unlock-mine = I am the teacher
class-unlock-sure = Press only if you are the teacher. The pupil will be signed out of this browser.
class-unlock-no-key = With a recovery key, nobody but you could unlock these pages. Make one on the Class page.

## Saving the teacher’s work
work-title = Your work in one file
work-about = Lessons, groups, reports and tournaments, to keep or to open on another computer.{ $cards ->
    [true] {" "}Printed cards keep working there. The file holds the children’s names and cards, so keep it to yourself.
   *[false] {" "}The file holds the children’s names, so keep it to yourself.
}
work-where = Your lessons belong to this browser. On the Class page you can save them with the rest of your work{ $key ->
    [true] , and make a recovery key.
   *[false] {"."}
}
work-save = Save my work
work-open = Open saved work
work-opened = Your work is here (groups: { $groups }, rooms: { $rooms }, tournaments: { $tournaments }, lessons: { $lessons }).
work-foreign = This is not a file of a teacher’s work. Choose one made by “Save my work”: its name ends in .durak.
work-damaged = This file is damaged or cut short. Save it again.
work-anothers = This trainer has that work already, under another teacher or browser. If it is yours, enter its recovery key.
