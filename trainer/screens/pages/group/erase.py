"""The confirmation page for erasing a pupil or a group. It lists what will be erased, and whose it is.

It is a separate page because counting a whole term's work is slow.
"""

from collections.abc import Iterable
from zlib import crc32

from trainer.classroom.groups.erasure import Erasure
from trainer.classroom.groups.guests import Guest
from trainer.classroom.groups.roster import Roster
from trainer.classroom.teacher import Teacher
from trainer.engine import Message
from trainer.language import Words
from trainer.screens.blocks import Action, Heading, Link, Notice
from trainer.screens.events import Event, Pressed
from trainer.screens.layout import row
from trainer.screens.page import Page, Redirect
from trainer.screens.routes import link
from trainer.screens.visit import Visit
from trainer.store.members import Member


def erase_page(
    visit: Visit, event: Event | None, me: Teacher, roster: Roster, member: Member | None
) -> Page | Redirect:
    """Erases `member`, or the whole group if that is None."""
    warning = _pupil_warning(visit, roster, member) if member else _group_warning(visit, roster)
    # Erase only if the warning that was shown still holds. A stale tab gets the new warning instead.
    if event == Pressed("erase") and visit.recall("warning", _digest(warning)) == _digest(warning):
        if member:
            roster.erase(member, sparing=visit.person)
        else:
            me.delete_group(roster.id)
        visit.identify()
        return Redirect(link("group", id=roster.id if member else None), replace=True)
    visit.remember("warning", _digest(warning))
    back = link("group", id=roster.id, pupil=member.number if member else None)
    words = Message("group-erase" if member else "group-delete")
    return Page(
        [
            Heading(member.name if member else roster.group.name, back=back),
            Notice(Message("group-warning-changed"), "warning") if event == Pressed("erase") else None,
            Notice(warning, "warning"),
            row(Link(Message("shell-cancel"), back, primary=True), Action("erase", words)),
        ]
    )


def _pupil_warning(visit: Visit, roster: Roster, member: Member) -> Words:
    erasure = roster.erasure(member, visit.person)
    return Message("group-erase-sure", name=member.name, work=erasure.work_of([member]).counted), *_guests(
        erasure
    )


def _group_warning(visit: Visit, roster: Roster) -> Words:
    erasure = roster.erasure(None, visit.person)
    counts = {
        "pupils": len(erasure.members),
        "rooms": len(roster.room_ids),
        "tournaments": len(roster.tournaments),
    }
    work = erasure.work_of(erasure.members).counted
    return Message("group-delete-sure", name=roster.group.name, work=work, **counts), *_guests(erasure)


def _guests(erasure: Erasure) -> list[Message]:
    erased = Message(
        "group-erase-guests", names=_names(erasure.guests), work=erasure.work_of(erasure.guests).counted
    )
    unseated = Message("group-erase-visitors", names=_names(erasure.visitors))
    return ([erased] if erasure.guests else []) + ([unseated] if erasure.visitors else [])


def _names(guests: Iterable[Guest]) -> str:
    return ", ".join(each.name for each in guests)


def _digest(warning: Words) -> str:
    return str(crc32(repr(warning).encode()))
