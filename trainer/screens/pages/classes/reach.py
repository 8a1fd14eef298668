"""Saying so when pupils will not be able to open a link."""

from urllib.parse import urlsplit

from trainer.engine import Message
from trainer.language import Words
from trainer.screens.blocks import Notice
from trainer.screens.visit import Visit


def reach_warning(visit: Visit, homework: bool) -> Notice | None:
    if urlsplit(visit.share_link("join")).hostname in ("127.0.0.1", "localhost", "::1"):
        lines: list[Words] = [Message("class-reach-computer"), "durak-trainer --lan"]
        lines += [Message("class-reach-home")] * homework
        return Notice("\n".join(map(visit.say, lines)), "warning")
    if homework and visit.site.reach == "network":
        return Notice(Message("class-reach-network"), "warning")
    return None
