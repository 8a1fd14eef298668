"""/review: past games, or one game: the learner's own (`?game=KEY`), or any (`?p=LINK`).

Within a game, `seat=N` chooses whose decisions are judged, `view=moves` steps through it, `moment=N` is the
Nth costliest decision, and `view=again` asks that decision afresh.
"""

import streamlit as st

from trainer.engine import Message
from trainer.match import turning_points
from trainer.web import shell
from trainer.web.pages.review.moment import show_moment, try_again
from trainer.web.pages.review.moves import show_moves
from trainer.web.pages.review.overview import show_overview
from trainer.web.pages.review.shelf import show_shelf
from trainer.web.pages.review.subject import Subject


def show() -> None:
    subject = Subject.here()
    view, moment = st.query_params.get("view"), st.query_params.get("moment")
    if subject is None:
        show_shelf()
    elif moment is not None:
        points = turning_points(subject.record.game, subject.record.seat)
        if moment not in [str(number + 1) for number in range(len(points))]:
            shell.bad_link(Message("review-no-moment"))
        (try_again if view == "again" else show_moment)(subject, points, int(moment))
    elif view == "moves":
        show_moves(subject)
    else:
        show_overview(subject)
