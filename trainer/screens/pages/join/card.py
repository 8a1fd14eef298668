"""A pupil's card: saying whose it is, and then leading to what is open for them."""

from trainer.classroom.groups import cards
from trainer.engine import Message, TrainerError
from trainer.screens.blocks import Action, Content, Heading, Link, Notice, Tile
from trainer.screens.events import Event, Pressed
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.join.frame import pupil_page
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def show_card(visit: Visit, event: Event | None) -> Page | Redirect:
    """Opening a link changes nobody's name: the pupil says that it is theirs."""
    school, browser = visit.site.school, visit.browser
    blocks: list[Content] = []
    try:
        holder = cards.holder_of(school, visit.params["card"], browser.id, browser.ip)
        member = holder.member
        blocks = [Heading(member.name, Message("group-card-yours"))]
        if event == Pressed("mine") and visit.learner_id != member.learner:
            cards.sign_in(school, holder, browser.id)
            visit.become(member.learner)
        if visit.learner_id == member.learner:
            live = [room for room in cards.open_to(school, holder.group, member.learner) if not room.homework]
            # The card's code leaves the address bar, and the history.
            return Redirect(link("join", room=live[0].row.id if live else None), replace=True)
        blocks.append(Action("mine", Message("group-card-mine"), primary=True))
    except TrainerError as error:
        blocks = [Heading(Message("shell-route-join")), Notice(error.message, "warning")]
    return pupil_page(visit, "", [*blocks, Link(Message("group-card-code"), link("join"))])


def open_rooms(visit: Visit, group: str) -> list[Tile]:
    tiles = []
    for room in cards.open_to(visit.site.school, group, visit.learner_id):
        pupil, steps = room.pupil_in(visit.learner_id), len(room.presentation.slides)
        kind = Message("class-homework" if room.homework else "class-live")
        title, to = room.presentation.title or kind, link("join", room=room.row.id)
        done = bool(room.homework and pupil and pupil.place == steps)
        icon = "calendar" if room.homework else "people"
        tiles.append(Tile(title, to, kind, icon, done=done, primary=not room.homework))
    return tiles
