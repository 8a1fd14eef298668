### en/language.ftl explains these.

language-name = Русский
language-switch = RU: переключить на русский
language-and = и
language-or = или
language-indices = russian
language-csv-separator = ;
language-date = d{ "\u00A0" }MMM{ "\u00A0" }y
language-date-time = d{ "\u00A0" }MMM,{ "\u00A0" }HH:mm
language-date-short = d{ "\u00A0" }MMM
language-date-time-long = d{ "\u00A0" }MMM{ "\u00A0" }y,{ "\u00A0" }HH:mm
