"""The end of a run: how it went, and the way back to the lesson for each miss."""

from trainer.course import skill_name, slip_name, teaching
from trainer.engine import Message
from trainer.language import Words
from trainer.progress import Learner, daily
from trainer.progress.pictures import results_svg
from trainer.progress.run import Revisit, Run
from trainer.progress.ways import Daily, FinalTest, ForYou, Sprint, Streak, Way
from trainer.web import shell
from trainer.web.shell import kit


def show_summary(way: Way, run: Run, learner: Learner) -> None:
    answered = run.answered
    score = Message("practice-score", right=run.right, total=len(answered))
    title, line = _verdict(way, run, learner, score)
    kit.heading(title, line, back=shell.link("puzzles"))
    if len(answered) > 1:
        kit.picture(results_svg([item.result == "right" for item in answered]), score, width=460)
    kit.tiles([_onward(way, run)])
    if run.misses:
        kit.section(Message("practice-revisit"))
        kit.tiles(map(_revisit, run.to_revisit))
    links = [
        (Message("practice-back"), shell.link("puzzles")),
        (Message("shell-route-progress"), shell.link("progress")),
    ]
    if isinstance(way, FinalTest) and not way.is_passed(run):
        links.insert(0, (Message("practice-test-again"), shell.link("puzzles", run=way.name)))
    kit.links(links)


def _verdict(way: Way, run: Run, learner: Learner, score: Message) -> tuple[Message, Words | None]:
    match way:
        case FinalTest():
            return Message("practice-test-ready" if way.is_passed(run) else "practice-test-not-yet"), score
        case Daily() if not daily.is_solved(learner):
            return Message("practice-daily-past"), Message("practice-daily-waiting")
        case Daily():
            return Message("practice-daily-done"), Message("practice-daily-tomorrow")
        case Streak() | Sprint():
            best = learner.bests().get(way.name, 0)
            line = Message("practice-new-best" if 0 < best == run.right else "practice-best", best=best)
            return Message(f"practice-{way.name}-done", count=run.right), line if best else None
    profile = learner.profile()
    line = Message("practice-run-line", title=way.title, rating=str(round(profile.rating)))
    return score, line if profile.rated else way.title


def _onward(way: Way, run: Run) -> kit.Tile:
    if isinstance(way, FinalTest) and way.is_passed(run):
        return kit.Tile(Message("practice-play"), shell.link("play"), icon="play", primary=True)
    if isinstance(way, FinalTest | Daily):
        link, line = shell.link("puzzles", run=ForYou.name), Message("practice-for-you-line")
        return kit.Tile(ForYou().title, link, line, icon="practise", primary=True)
    again = Message("practice-again" if way.length(run) is None else "practice-another-run")
    return kit.Tile(again, shell.link("puzzles", run=way.name), icon="practise", primary=True)


def _revisit(miss: Revisit) -> kit.Tile:
    skill, what = miss.skill, slip_name(miss.slip) if miss.slip else skill_name(miss.skill)
    numbers = ", ".join(map(str, miss.numbers))
    title = Message("practice-miss", numbers=numbers, what=what, result=miss.result)
    if step := teaching(skill):
        line = Message("practice-to-lesson", title=step.lesson.title)
        return kit.Tile(title, shell.link("learn", step=step.exercise.id), line, icon="learn")
    return kit.Tile(title, shell.link("rules", rule=skill), Message("exercise-rule"), icon="rules")
