## The board
class-code-is = Code { $code }
class-answered = Answered: { $count } of { $total }
class-were-right = Right: { $right } of { $answered }.

## The report
class-report = Report
class-report-on = Report: { $title }
class-no-answers = There are no answers yet.
class-teach-again = What to teach again
class-all-secure = Nothing: in every skill, at least four answers in five were right.
class-percent-right = { $percent }% right.
class-slip-count = { $slip }: { $count } { PLURAL($count, "pupil", "pupils") }.
class-by-skill = By skill
class-by-pupil = By pupil
class-column-nickname = Nickname
class-column-topic = Skill
class-column-answered = Answered
class-column-right = Right
class-column-slips = Mix-ups
class-column-skill = { $skill }, %
class-column-question = Question { $number } ({ $skill })
class-csv = Download for Excel (CSV)
class-delete = Delete the report
class-delete-sure = The room, its nicknames and its answers will be gone for good.
