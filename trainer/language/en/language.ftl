### A folder with this file in it is a language. Whatever a language lacks is shown in English.
###
### In a message, { $x } shows an argument according to its type:
###
###     a card    9♦                  a seat    Fox, or "you" for the reader's own
###     a suit    spades              a move    beat 6♠ with 8♠
###     a rank    queen               a list    a, b and c
###
### A string, a number or a flag (true, false) can also select a variant. These functions can be called:
###
###     CASE($x, "gen")               a form of a suit, a rank or a seat: any attribute that it has in words.ftl
###     NAME($card, "acc")            a card in words: queen of spades. The form is optional.
###     CAP(…)                        with a capital letter
###     VERB($who, "lead", "leads")   the first for "you" or several seats, otherwise the second
###     GENDER($x, "m", "f", "pl", "n")   by the .gender in words.ftl: masculine, feminine, plural or neuter
###     PLURAL($n, "card", "cards")   by a number or a list's length: a form for each of the language's CLDR
###                                   plural categories, in the order zero, one, two, few, many, other
###     COUNT($list)                  its length
###     OR($list)                     a, b or c
###
### Where GENDER or PLURAL is given too few forms, the last one serves for the rest.

# The language's name in that language, as the settings list it.
language-name = English
# What a screen reader says for the button that switches to this language. The button shows the code.
language-switch = EN: switch to English
language-and = and
language-or = or
# The letters on court cards: latin (J Q K A) or russian (В Д К Т).
language-indices = latin
# What Excel expects: a semicolon where the decimal mark is a comma.
language-csv-separator = ,
# Unicode date patterns.
language-date = d{ "\u00A0" }MMM{ "\u00A0" }y
language-date-time = d{ "\u00A0" }MMM,{ "\u00A0" }HH:mm
language-date-short = d{ "\u00A0" }MMM
language-date-time-long = d{ "\u00A0" }MMM{ "\u00A0" }y,{ "\u00A0" }HH:mm
