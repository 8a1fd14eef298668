"""What every page stands on: the bar, routes, the learner, their language and what they keep.

from trainer.web import shell
from trainer.web.shell import kit

def show() -> None:
    kit.heading(Message("shell-route-rules"))
    kit.tiles([kit.Tile(Message("play-guided"), shell.link("play", guided=1))])
"""

from trainer.web.hosting import Hosting, hosting
from trainer.web.shell.bar import hide_bar
from trainer.web.shell.frame import navigate
from trainer.web.shell.keeping import forget, keep, kept, learner, store
from trainer.web.shell.mishaps import bad_link
from trainer.web.shell.preferences import (
    Settings,
    house_rules,
    lang,
    say,
    set_house_rules,
    set_settings,
    settings,
)
from trainer.web.shell.routes import MAX_LINK, go, link, share_link

__all__ = [
    "MAX_LINK",
    "Hosting",
    "Settings",
    "bad_link",
    "forget",
    "go",
    "hide_bar",
    "hosting",
    "house_rules",
    "keep",
    "kept",
    "lang",
    "learner",
    "link",
    "navigate",
    "say",
    "set_house_rules",
    "set_settings",
    "settings",
    "share_link",
    "store",
]
