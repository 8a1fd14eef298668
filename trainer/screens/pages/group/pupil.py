"""One pupil of a group: their skills meeting by meeting, homework of their own, and their name and card."""

from collections.abc import Iterator
from random import SystemRandom

from trainer.classroom.groups.roster import Roster
from trainer.classroom.groups.term import Term, homework_on
from trainer.classroom.teacher import Teacher
from trainer.course import skill_name
from trainer.engine import Message, TrainerError
from trainer.language import Words, in_every_lang
from trainer.progress import Learner
from trainer.screens.blocks import (
    Action,
    Cell,
    Confirm,
    Content,
    Field,
    Fold,
    Form,
    Grid,
    Heading,
    Link,
    Notice,
    Paragraph,
    Section,
)
from trainer.screens.board.deadlines import teachers_zone
from trainer.screens.choices import remembered_choice
from trainer.screens.events import Event, Pressed, Submitted, Value
from trainer.screens.layout import panel, row
from trainer.screens.page import Page, Redirect
from trainer.screens.routes import link
from trainer.screens.scores import (
    meeting_name,
    meetings_shown,
    percent_cell,
    score_cell,
    skills_chart,
    skills_shown,
)
from trainer.screens.teacher_menus import show_all_link
from trainer.screens.visit import Visit
from trainer.store.members import Member


def pupil_page(
    visit: Visit, event: Event | None, me: Teacher, roster: Roster, member: Member
) -> Page | Redirect:
    id, learner = roster.id, Learner(visit.site.store, member.person)
    term = Term(visit.site.store, roster, [member])
    weak, refusal, has_cards = term.to_practise(member, learner), None, visit.site.has_server
    others: dict[str, Words] = {each.person: each.name for each in roster.everyone if each != member}
    others |= {each.person: Message("group-guest", name=each.name) for each in roster.guests if each.known_as}
    # The browser is given only the end of each person's id.
    names: dict[Value, Words] = {None: Message("class-pick-pupil")}
    duplicate = remembered_choice(
        visit, event, "twin", Message("group-merge-who"), names | {k[-8:]: v for k, v in others.items()}
    )
    back, here = link("group", id=id), link("group", id=id, pupil=member.number)
    try:
        match event:
            case Submitted("name"):
                roster.rename(member, event["name"])
                return Redirect(here, replace=True)
            case Pressed("merge") if duplicate.current:
                roster.merge(member, next(each for each in others if each[-8:] == duplicate.current))
                visit.identify()
                return Redirect(here, replace=True, notice=Notice(Message("group-merged"), "good"))
            case Pressed("card"):
                roster.replace_card(member)
                return Redirect(link("group", id=id, view="cards", only=member.number) if has_cards else back)
            case Pressed("remove"):
                roster.remove(member)
                return Redirect(back)
            case Pressed("homework") if weak:
                title = in_every_lang(Message("group-own-homework"))
                room = me.open_room(
                    homework_on(weak, learner, title, SystemRandom()),
                    True,
                    id,
                    member.person,
                    teachers_zone(visit),
                )
                return Redirect(link("class", room=room.row.id))
    except TrainerError as error:
        refusal = Notice(error.message, "warning")
    name = Form(
        "name",
        [Field("name", Message("tournament-column-name"), member.name)],
        Message("group-rename"),
        False,
    )
    merging = [
        Paragraph(Message("group-merge-line"), quiet=True),
        duplicate,
        next(
            (
                Confirm(
                    "merge",
                    Message("group-merge"),
                    Message("group-merge-sure", other=words, name=member.name, cards=has_cards),
                )
                for person, words in others.items()
                if person[-8:] == duplicate.current
            ),
            None,
        ),
    ]
    card = Link(Message("group-show-card"), link("group", id=id, view="cards", only=member.number))
    return Page(
        [
            Heading(member.name, roster.group.name, back),
            refusal,
            *_skills(visit, term, member),
            _homework(weak) if weak and member.card else None,
            Fold("name", Message("group-rename"), [name]),
            Fold("merge", Message("group-merge"), [*merging]) if others and member.card else None,
            row(
                *_membership_buttons(member, card if has_cards else None),
                Link(Message("group-erase"), link("group", id=id, pupil=member.number, view="erase")),
            ),
        ]
    )


def _membership_buttons(member: Member, card: Link | None) -> list[Content]:
    """The buttons for a pupil's card and membership. `card` is None in the pocket app."""
    if not member.card:
        return [Action("card", Message("group-take-back", cards=bool(card)))]
    replace = Confirm("card", Message("group-new-card"), Message("group-new-card-sure"))
    remove = Confirm("remove", Message("group-remove"), Message("group-remove-sure", cards=bool(card)))
    return [card, replace, remove] if card else [remove]


def _skills(visit: Visit, term: Term, member: Member) -> Iterator[Content]:
    if not term.skills:
        yield Notice(Message("class-no-answers"))
        return
    skills, more_skills = skills_shown(visit, term, [member])
    held, more_meetings = meetings_shown(visit, term, this_year=False)
    scores = term.scores(member, held)
    rows = [
        [
            Cell(skill_name(skill)),
            percent_cell(term.recent_percent([member], skill)),
            *(score_cell(scores.get((each.room, skill))) for each in held),
        ]
        for skill in skills
    ]
    title, days = Message("group-over-time"), (meeting_name(visit, each) for each in held)
    yield Section(title)
    yield skills_chart(visit, term, [member])
    yield Grid("skills", title, [Message("class-column-topic"), Message("group-now"), *days], rows)
    if more_skills or more_meetings:
        yield show_all_link(visit, Message("group-all-term"))


def _homework(skills: list[str]) -> Content:
    named = tuple(part for skill in skills for part in ("·", skill_name(skill)))[1:]
    return panel(
        Section(Message("group-weak-spots"), named), Action("homework", Message("group-set-homework"), True)
    )
