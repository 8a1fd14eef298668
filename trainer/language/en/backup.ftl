backup-export = Export to a file
backup-import = Import a file: it adds to what is here
backup-imported = Imported { $tries } { PLURAL($tries, "try", "tries") }, { $finished } finished { PLURAL($finished, "exercise", "exercises") } and { $games } { PLURAL($games, "game", "games") }.
backup-came = { $part ->
    [settings] Your settings came too.
    [rules] Your house rules came too.
    [run] An unfinished run of puzzles came too.
    [draft] The position in the editor came too.
   *[scores] A best score has gone up.
}
backup-kept = { $part ->
    [rules] This device has kept its own house rules.
    [run] This device has kept its own run of puzzles.
   *[draft] This device has kept its own position in the editor.
}
backup-nothing-new = Everything in this file is here already.
backup-unchanged = Nothing has been changed.
backup-file-foreign = This is not a Durak Trainer progress file. Choose one made by “Export to a file”.
backup-file-other = { $cause } Choose a file made by “Export to a file”.
backup-file-newer = This file comes from a newer Durak Trainer. Update the trainer to import it.
backup-file-broken = This file is damaged or cut short at line { $line }, character { $column }. Export it again.
backup-file-damaged = This file is damaged at “{ $place }”. Export it again.

backup-erase = Delete my data…
backup-erase-sure = Delete your lessons done, tries, rating, games, drafts, settings and house rules? Only an exported file can bring them back.
backup-erase-elsewhere = It will go from your other devices too.
backup-erase-pupil = You will leave your classes and homework. The answers that you gave stay in your teacher’s report.
backup-erase-others = The work of others who use this device stays.
backup-erase-rooms = { $rooms } { PLURAL($rooms, "room with its report", "rooms with their reports") } will be deleted too.
backup-erase-lessons = { $lessons } { PLURAL($lessons, "lesson", "lessons") } written by a teacher here will be deleted too.
backup-erase-keyless = No exported file holds a teacher’s work. To keep it, first make a recovery key on the Class page.
backup-erase-signed-in = You will be signed out as a teacher. Your rooms, reports and lessons stay on the server, where only your recovery key opens them.
backup-erase-yes = Yes, delete it all
backup-erase-no = Keep it
backup-erased = Your data has been deleted.
