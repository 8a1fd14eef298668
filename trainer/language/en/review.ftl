## The record of a game

review-record-title = A game of Durak. Open it on the Review page of Durak Trainer.
review-record-empty = There is no game here: the text is empty.
review-record-version = This record has version { $version }, and this Durak Trainer reads version { $known }. Update it to open the game.
review-record-cast = “cast” needs { $seats } different numbers from 0 to { $last }, one for each seat.
review-bout = Bout { $number }
