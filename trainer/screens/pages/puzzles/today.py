"""Today's practice: its tile, and the result to share."""

from trainer.engine import Message
from trainer.language.dates import format_date
from trainer.progress import daily
from trainer.progress.modes import Daily, Today
from trainer.progress.run import Run
from trainer.screens.blocks import Content, Copyable, Meter, Tile
from trainer.screens.pages.puzzles.runs import load_run
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def today_tile(visit: Visit, primary: bool = True) -> Tile:
    mode, now = Today(), visit.learner.now()
    run = load_run(visit, mode)
    run = None if run is None or mode.has_expired(run, now) else run
    done, days = bool(run and run.over), visit.learner.profile().days_in_a_row(now)
    return Tile(
        mode.title,
        link("puzzles", summary=mode.name) if done else link("puzzles", run=mode.name),
        (Message("practice-today-line", done=done), Message("progress-days", days=days) if days > 1 else ""),
        "calendar",
        progress=Meter(len(run.answered), mode.length(run)) if run and not done else None,
        done=done,
        primary=primary and not done,
    )


def share_block(visit: Visit, run: Run) -> Content:
    """The text to share. It gives the results, and nothing about the cards."""
    today = visit.learner.now().date()
    puzzle = next((item for item in run.answered if item.identity == daily.puzzle_of(today).id), None)
    if puzzle is None:
        return None
    # Coloured squares would be empty boxes on an old phone.
    marks = "".join("●" if item.result == "right" else "○" for item in run.answered)
    said = visit.say(
        Message(
            "practice-share", day=format_date(today, visit.lang), marks=marks, clean=puzzle.result == "right"
        )
    )
    return Copyable(f"{said} {visit.share_link('puzzles', run=Daily.name)}", Message("practice-share-title"))
