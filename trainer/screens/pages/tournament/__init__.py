"""/tournament: setting up class games (`?room=ID` or `?group=ID`), and running them (`?id=ID`).

`view=findings` and `view=certificates` come afterwards. `watch=TABLE` shows one table with no hands, and
`show=TABLE` opens its finished game on the board.
"""

from trainer.classroom.teacher import Teacher
from trainer.engine import Message, TrainerError
from trainer.games import past_games
from trainer.screens.events import Event
from trainer.screens.page import BadLink, Page, Redirect
from trainer.screens.pages.tournament.dashboard import dashboard_page, watch_page
from trainer.screens.pages.tournament.results import certificates_page, findings_page
from trainer.screens.pages.tournament.setup import setup_page
from trainer.screens.routes import link
from trainer.screens.teacher_lock import for_teacher
from trainer.screens.visit import Visit


@for_teacher
def screen(visit: Visit, event: Event | None, me: Teacher) -> Page | Redirect:
    params = visit.params
    try:
        if "id" not in params:
            return (
                setup_page(visit, event, me) if params.keys() & {"room", "group"} else Redirect(link("class"))
            )
        director = me.director(params["id"])
    except TrainerError as error:
        raise BadLink(error.message) from None
    room = visit.site.school.rooms.get(director.tournament.room)
    director.update_results(clocks_run=bool(room and room.open and room.state.tournament == director.id))
    if table_id := params.get("watch") or params.get("show"):
        if (stored := director.table(table_id)) is None:
            raise BadLink(Message("tournament-not-yours"))
        if "show" in params and (games := past_games(stored.value)):
            return Redirect(link("board", p=games[-1].link))
        return watch_page(visit, director, stored)
    if params.get("view") == "findings":
        return findings_page(visit, event, director)
    if params.get("view") == "certificates":
        return certificates_page(visit, director)
    return dashboard_page(visit, event, me, director, room)
