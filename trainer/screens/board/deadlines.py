"""When homework is due, and giving more time for it, to everybody or to one pupil."""

from datetime import UTC, time, tzinfo

from trainer.classroom.rooms import Room, Seat
from trainer.engine import Message
from trainer.language import Words
from trainer.language.dates import format_date, format_long_datetime
from trainer.people.names import alphabetical
from trainer.screens.blocks import Action, Content, Fold, Notice, Paragraph
from trainer.screens.choices import remembered_choice
from trainer.screens.events import Event, Pressed, Value
from trainer.screens.layout import row
from trainer.screens.visit import Visit
from trainer.store import members

_DAYS = (1, 7, 30)


def teachers_zone(visit: Visit) -> tzinfo:
    return visit.local_time(0).tzinfo or UTC


def deadline_text(visit: Visit, deadline: int) -> Message:
    """The last day, with the time if the deadline is not at midnight in the reader's time zone."""
    moment = visit.local_time(deadline)
    if moment.time() == time():
        return Message("class-until-day", day=format_date(visit.local_time(deadline - 1), visit.lang))
    return Message("class-until-hour", moment=format_long_datetime(moment, visit.lang))


def due_line(visit: Visit, seat: Seat) -> Message | None:
    """The deadline as a pupil sees it. Homework opened by link can still be done after it."""
    if not (seat.homework and seat.deadline):
        return None
    passed = seat.deadline <= visit.site.school.clock()
    return Message("class-due", passed=passed, until=deadline_text(visit, seat.deadline))


def deadline_lines(visit: Visit, room: Room) -> Content:
    """The class's deadline, and then each pupil's extension."""
    if not room.homework:
        return None
    lines = [Message("class-deadline", open=room.open, until=deadline_text(visit, room.row.ends))]
    lines += [
        Message("class-own-deadline", name=each.nickname, until=deadline_text(visit, each.extended_until))
        for each in sorted(room.extended, key=lambda each: alphabetical(each.nickname))
    ]
    return Paragraph("\n".join(map(visit.say, lines)))


def extension_panel(visit: Visit, event: Event | None, room: Room) -> Content:
    """The panel that extends deadlines. It handles the event, so call it before showing a deadline."""
    if not room.homework:
        return None
    group = visit.site.store.read(members.of_group, room.state.group)
    people = {
        each.person: each.name
        for each in sorted(group, key=lambda each: alphabetical(each.name))
        if each.card and not room.state.private
    }
    people |= {pupil.person: pupil.nickname for pupil in room.pupils}
    for removed in (each for each in room.everyone.values() if each.removed):
        people.pop(removed.person, None)
    everybody: dict[Value, Words] = {None: Message("class-extend-all")}
    who = remembered_choice(
        visit,
        event,
        "extend-for",
        Message("class-extend-for"),
        everybody | {k[-8:]: v for k, v in people.items()},
    )
    person, done = next((each for each in people if each[-8:] == who.current), ""), None
    for days in _DAYS:
        if event == Pressed(f"extend-{days}"):
            room.extend(days, teachers_zone(visit), person)
            name, last = people.get(person, ""), deadline_text(visit, room.deadline_for(person))
            done = Notice(Message("class-extended", name=name, one=bool(person), until=last), "good")
    buttons = row(*(Action(f"extend-{days}", Message("class-extend-by", days=days)) for days in _DAYS))
    return Fold(
        "extend", Message("class-extend", open=room.open), [who, buttons, done], open=done is not None
    )
