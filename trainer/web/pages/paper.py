"""/paper: choose a worksheet or the rules sheet, see its first page, and download the PDF."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import streamlit as st

from trainer.classroom.paper import (
    PLAN,
    TOPICS,
    Drawing,
    Worksheet,
    rules_page,
    task_page,
    topic_name,
    worksheet_pages,
)
from trainer.classroom.plans import plans
from trainer.classroom.slides import Slide
from trainer.engine import Message, quoted
from trainer.language import Lang, Words
from trainer.web import shell
from trainer.web.house_rules import edit_rules
from trainer.web.markup import text
from trainer.web.school import dress_page, school
from trainer.web.shell import kit

_RULES = "rules"
_VERSIONS = (1, 2, 3, 4)
_deal = lru_cache(maxsize=32)(Worksheet.deal)


def show() -> None:
    plan = st.query_params.get("plan")
    topic = st.query_params.get("topic", "mixed") if plan is None else PLAN + plan
    if topic not in (*TOPICS, _RULES):
        shell.bad_link(Message("paper-unknown", id=quoted(plan or topic)))
    dress_page()
    kit.heading(Message("shell-route-paper"), Message("paper-about"), back=shell.link("teach"))
    controls, preview = st.columns([5, 6], gap="medium")
    with controls:
        kinds = {False: Message("paper-worksheets"), True: Message("paper-rules")}
        kit.choice(Message("paper-kind"), kinds, topic == _RULES, "paper-kind", _pick_kind)
        page = _rules_sheet() if topic == _RULES else _worksheet(topic)
        st.html(f'<p class="dt-making" role="status"><span>{text(Message("paper-making"))}</span></p>')
    with preview, st.container(border=True):
        kit.picture(page.svg(), Message("paper-preview"), width=640)


def _rules_sheet() -> Drawing:
    """It starts from the teacher's house rules, and a change here is for the sheet alone."""
    rules = st.session_state.get("paper.rules") or shell.house_rules()
    edit_rules(rules, partial(_set, "rules"), key="paper-rules")
    page = rules_page(rules, shell.lang())
    _download(_RULES, lambda: [page])
    return page


def _worksheet(topic: str) -> Drawing:
    lang = shell.lang()
    versions, seed = st.session_state.get("paper.versions", 2), st.session_state.get("paper.seed", 1)
    _set("topic", topic)
    kit.dropdown(Message("paper-topic"), {each: _name(each) for each in TOPICS}, topic, "paper-topic", _open)
    counts = {count: str(count) for count in _VERSIONS}
    kit.choice(Message("paper-versions"), counts, versions, "paper-versions", partial(_set, "versions"))
    if school().withholds(shell.learner(), _keyed_slides(topic, versions, seed)):
        kit.notice(Message("class-answers-withheld"))
        return task_page(_deal(topic, 1, seed), 0, lang)
    with st.container(horizontal=True):
        _download(f"{topic}-{seed}", lambda: worksheet_pages(_deal(topic, versions, seed), lang))
        st.button(
            kit.label(Message("paper-again")), key="paper-again", on_click=_set, args=("seed", seed + 1)
        )
    kit.text(Message("paper-holds", count=versions), quiet=True)
    return task_page(_deal(topic, 1, seed), 0, lang)


def _keyed_slides(topic: str, versions: int, seed: int) -> Iterator[Slide]:
    """What the key would give away: the worksheet's own questions, and its plan's, which are like them."""
    if topic.startswith(PLAN):
        yield from plans()[topic.removeprefix(PLAN)].presentation.slides
    for version in _deal(topic, versions, seed).versions:
        yield from (Slide(exercise=item.exercise) for item in version)


def _download(name: str, pages: Callable[[], list[Drawing]]) -> None:
    """The PDF is made when the button is pressed."""
    st.download_button(
        kit.label(Message("paper-download")),
        partial(_pdf, pages, shell.lang()),
        file_name=f"durak-{name}-{shell.lang()}.pdf",
        mime="application/pdf",
        key="paper-download",
        type="primary",
        on_click="ignore",
    )


def _pdf(pages: Callable[[], list[Drawing]], lang: Lang) -> bytes:
    from trainer.classroom.paper.pdf import write_pdf  # slow, and most visits to the app print nothing

    return write_pdf(pages(), lang)


def _name(topic: str) -> Words:
    return Message("paper-plan", title=topic_name(topic)) if topic.startswith(PLAN) else topic_name(topic)


def _pick_kind(rules: bool) -> None:
    _open(_RULES if rules else st.session_state.get("paper.topic", "mixed"))


def _open(topic: str) -> None:
    st.query_params.from_dict({"topic": topic})


def _set(name: str, value: object) -> None:
    st.session_state[f"paper.{name}"] = value
