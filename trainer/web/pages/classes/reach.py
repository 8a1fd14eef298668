"""Saying so when pupils will not be able to open a link."""

from urllib.parse import urlsplit

from trainer.engine import Message
from trainer.web import shell
from trainer.web.pages.classes.words import lines
from trainer.web.shell import kit


def warn_of_reach(homework: bool) -> None:
    if urlsplit(shell.share_link("join")).hostname in ("127.0.0.1", "localhost", "::1"):
        from_home = [Message("class-reach-home")] * homework
        kit.notice(lines(Message("class-reach-computer"), "durak-trainer --lan", *from_home), "warning")
    elif homework and shell.hosting().reach == "network":
        kit.notice(Message("class-reach-network"), "warning")
