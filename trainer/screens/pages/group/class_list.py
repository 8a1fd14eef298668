"""Importing a class list. It stays in the tab's memory until the teacher confirms the preview."""

from trainer.classroom.groups.class_list import MAX_BYTES, ClassList, read_list, text_of
from trainer.classroom.groups.roster import Roster
from trainer.classroom.teacher import Teacher
from trainer.engine import Message, TrainerError
from trainer.language import Words
from trainer.people.names import numbered, visible
from trainer.screens.blocks import (
    Action,
    Choice,
    Content,
    EditableGrid,
    EditableRow,
    Field,
    Form,
    Heading,
    Notice,
    Paragraph,
    Upload,
)
from trainer.screens.choices import remembered_choice
from trainer.screens.events import Edited, Event, Pressed, Submitted, Uploaded, Value
from trainer.screens.layout import row
from trainer.screens.page import Page, Redirect
from trainer.screens.routes import link
from trainer.screens.visit import Visit

_SAMPLE = 24  # the longest label of a column's button


def list_form(id: str, title: Field | None, refusal: Notice | None) -> list[Content]:
    names = Field("names", Message("group-names"), placeholder=Message("group-names-example"), rows=6)
    return [
        Form(id, [title, names, refusal], Message("group-check")),
        Upload(id, Message("group-upload"), MAX_BYTES),
    ]


def import_list(visit: Visit, event: Submitted | Uploaded) -> Redirect:
    text = event["names"] if isinstance(event, Submitted) else text_of(event.files[0].read())
    if not (found := read_list(text)).rows:
        raise TrainerError(Message("group-no-names"))
    visit.remember("list", text)
    visit.remember("columns", " ".join(map(str, found.columns)))
    visit.remember("apart", found.apart)
    return Redirect(link("group", id=visit.params.get("id"), view="list"))


def preview_page(visit: Visit, event: Event | None, me: Teacher, roster: Roster | None) -> Page | Redirect:
    back, refusal = link("group", id=roster and roster.id), None
    if not (found := read_list(visit.recall("list", ""))).rows:
        return Page([Heading(Message("group-preview"), back=back), Notice(Message("group-preview-gone"))])
    labels: dict[Value, Words] = {each: Message("group-apart-name", apart=each) for each in (False, True)}
    apart = remembered_choice(visit, event, "apart", Message("group-apart"), labels)
    columns = _columns(visit, event, found)
    names = found.names(columns, bool(apart.current))
    if isinstance(event, Edited):
        try:
            return _save(visit, me, roster, _apply_edits(names, event))
        except TrainerError as error:
            refusal = Notice(error.message, "warning")
    title, save = Message("group-list"), Message("group-add" if roster else "group-make")
    rows = [EditableRow(str(number), [name]) for number, name in enumerate(names)]
    return Page(
        [
            Heading(
                Message("group-preview"), roster.group.name if roster else visit.recall("title", ""), back
            ),
            *(_choices(found, columns, apart) if found.width > 1 else []),
            Paragraph(Message("group-preview-about", count=len(names)), quiet=True),
            *(_existing_pupils(roster, names) if roster else []),
            EditableGrid("names", title, [Message("tournament-column-name")], rows, save),
            refusal,
        ]
    )


def _columns(visit: Visit, event: Event | None, found: ClassList) -> set[int]:
    chosen = {at for at in range(found.width) if str(at) in visit.recall("columns", "").split()}
    chosen ^= {at for at in range(found.width) if event == Pressed(f"column-{at}")}
    visit.remember("columns", " ".join(map(str, sorted(chosen))))
    return chosen


def _choices(found: ClassList, columns: set[int], apart: Choice) -> list[Content]:
    def button(at: int) -> Action:
        fullest = max(found.rows, key=lambda cells: sum(map(bool, cells)))
        label = (found.headings and found.headings[at]) or fullest[at] or "…"
        return Action(
            f"column-{at}", f"{'✓ ' if at in columns else ''}{label[:_SAMPLE]}", primary=at in columns
        )

    used = [at for at in range(found.width) if any(cells[at] for cells in found.rows)]
    buttons = (
        []
        if apart.current and len(columns) == found.width
        else [Paragraph(Message("group-columns")), row(*map(button, used))]
    )
    return [*buttons, apart if len(columns) > 1 and not found.headings else None]


def _existing_pupils(roster: Roster, names: list[str]) -> list[Content]:
    known = [member for name in names if (member := roster.called(name))]
    kinds = {
        "group-already-in": [each for each in known if each.card],
        "group-coming-back": [each for each in known if not each.card],
    }
    return [
        Notice(Message(id, names=", ".join(each.name for each in these)))
        for id, these in kinds.items()
        if these
    ]


def _apply_edits(proposed: list[str], edited: Edited) -> list[str]:
    """Apply the teacher's edits. An emptied row is dropped."""
    typed = [edited.changed.get(str(number), [name])[0] for number, name in enumerate(proposed)]
    names: list[str] = []
    for name in filter(None, map(visible, [*typed, *(cells[0] for cells in edited.added)])):
        names.append(numbered(name, names))
    return names


def _save(visit: Visit, me: Teacher, roster: Roster | None, names: list[str]) -> Redirect:
    if roster:
        id, notice = roster.id, Notice(Message("group-added", count=roster.add(names)), "good")
    else:
        id, notice = me.open_group(visit.recall("title", ""), names), None
    visit.remember("list", None)
    return Redirect(link("group", id=id), notice=notice)
