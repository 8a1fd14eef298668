"""Linking another device, by showing a code here or typing one. A QR code's link has the code in `code=`.

With `table=ID`, both devices then go to that friends' table.
"""

from trainer.engine import Message, TrainerError
from trainer.language import Words
from trainer.people.codes import digits_in, spaced
from trainer.people.device_codes import CODE_MINUTES, DeviceCodes
from trainer.screens.blocks import (
    Action,
    Columns,
    Field,
    Form,
    Heading,
    Image,
    Notice,
    Paragraph,
    Section,
    Stack,
)
from trainer.screens.choices import remembered_choice
from trainer.screens.events import Event, Pressed, Submitted, Value
from trainer.screens.layout import box, panel
from trainer.screens.page import Page, Redirect
from trainer.screens.qr import qr_svg
from trainer.screens.routes import link
from trainer.screens.teacher_lock import teacher_or_pupil_choice
from trainer.screens.visit import Visit


def another_device(visit: Visit, event: Event | None) -> Page | Redirect:
    if not visit.site.has_server:
        return Redirect(link("progress", view="data"), notice=Notice(Message("pocket-no-codes")))
    school, refusal = visit.site.school, None
    back = link("friends", table=table) if (table := visit.params.get("table")) else link("progress")
    codes = DeviceCodes(school.store, school.clock, school.people)
    turn = teacher_or_pupil_choice(visit, event)
    lending = bool(turn and not turn.current)
    has_work = not (lending or visit.device.name) and school.people.has_begun(visit.person)
    whose: dict[Value, Words] = {each: Message("device-whose-name", mine=each) for each in (True, False)}
    mine = remembered_choice(visit, event, "mine", Message("device-whose"), whose)
    if event == Pressed("make-code"):
        codes.make(visit.device)
    elif isinstance(event, Submitted):  # opening a link is not enough, since anybody could have sent it
        try:
            codes.use(event["code"], visit.device, visit.browser.ip, has_work and bool(mine.current), lending)
            visit.identify()
            return Redirect(back, notice=None if table else Notice(Message("device-done"), "good"))
        except TrainerError as error:
            refusal = Notice(error.message, "warning")
    linked, nickname = digits_in(visit.params.get("code", "")), visit.device.name
    field = Field("code", Message("device-code"), linked and spaced(linked), kind="digits")
    about = Message("device-take-shared", nickname=nickname) if nickname else Message("device-take-about")
    enter_code_panel = panel(
        Section(Message("device-take"), about),
        refusal,
        turn,
        mine if has_work else None,
        Form("code", [field], Message("device-use")),
    )
    heading = Heading(Message("device-title"), Message("device-about"), back)
    return Page(
        [heading, enter_code_panel if linked else Columns(_show_code_panel(visit, codes), enter_code_panel)]
    )


def _show_code_panel(visit: Visit, codes: DeviceCodes) -> Stack:
    title = Message("device-give")
    if visit.site.reachable_from == "computer":
        return panel(Section(title, Message("device-unreachable")))
    if (code := codes.current(visit.person)) is None:
        return panel(
            Section(title, Message("device-give-about")), Action("make-code", Message("device-make"))
        )
    url = visit.share_link("progress", view="device", code=code, table=visit.params.get("table"))
    picture = Image(qr_svg(url), Message("device-qr"), 180)
    return panel(
        Section(title, Message("device-how")),
        box(".dt-device-code", picture, box("p", spaced(code))),
        Paragraph(Message("device-private", minutes=CODE_MINUTES), quiet=True),
    )
