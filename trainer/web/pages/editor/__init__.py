"""/editor: set up a position, then put it to use. The draft is kept after every tap."""

import streamlit as st

from trainer.classroom.draft import Draft, read_draft, write_draft
from trainer.engine import TrainerError, read_link
from trainer.web import shell
from trainer.web.pages.editor.placing import show_placing
from trainer.web.pages.editor.setup import show_setup
from trainer.web.pages.editor.uses import show_uses

_KEPT = "editor"


def show() -> None:
    draft = _kept()
    if link := st.query_params.get("p"):
        try:
            draft = draft.holding(read_link(link).position)
        except TrainerError as error:
            shell.bad_link(error.message)
        _keep(draft)
        del st.query_params["p"]  # or a reload would undo the edits that follow
    view = st.query_params.get("view")
    if view == "setup":
        show_setup(draft, _keep)
    elif view == "use" and not draft.fault:
        show_uses(draft.game)
    else:
        show_placing(draft, _keep)


def _kept() -> Draft:
    return read_draft(shell.kept(_KEPT))


def _keep(draft: Draft) -> None:
    if not shell.keep(_KEPT, write_draft(draft)):
        st.rerun()
