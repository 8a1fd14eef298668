## The pocket app

pocket-short-name = Durak
pocket-fetching = Downloading the trainer. After this once, it opens with no internet.
pocket-starting = Shuffling the cards…
pocket-failed = The trainer could not start. If this is its first time here, check the connection. Then reload the page.
pocket-too-old = This browser is too old for the offline app. Update it, or try another.
pocket-full = This browser has no room left to store it. Free some space on the device.
pocket-risk-no-promise = This browser has not promised to keep your progress. It may erase it when space runs short or after weeks with no visit, and a private window always does. Add the app to your home screen, and export a copy now and then.
pocket-risk-nothing-kept = This browser stores nothing for this page, perhaps because the window is private. Your progress will be gone when you close it, unless you export it first.
pocket-no-class = A live class needs the trainer running on a computer. Here you can use the projector board, and give homework by link.
pocket-no-joining = A room’s code works only at the address on your teacher’s board. For homework, open the link that you were sent.
pocket-no-paper = Worksheets and the rules sheet are made by the trainer on a computer. This offline app cannot make PDF files.
pocket-no-codes = This app has no server to share your progress through. Export it here, and import the file on the other device.

## Building it

pocket-written = The pocket app is in { $folder }: { $megabytes } MB before compression. Put the folder on any web host with HTTPS.
pocket-not-empty = { $folder } holds other files. Name a new or empty folder, or one that holds an earlier pocket app.
pocket-faulty-content = Nothing was written. Correct these files first.
pocket-no-runtime = Pyodide could not be downloaded: { $cause }. The first build needs the internet.
pocket-no-wheels = The libraries could not be downloaded with pip: { $cause }
pocket-wrong-hash = The download of { $file } is not the file that was expected, and has not been used.
pocket-no-friends = To play with friends on their own phones, somebody must run the trainer on a computer. This app works alone: here you can play against the computer.
