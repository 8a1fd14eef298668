"""Saying so when pupils will not be able to open a link."""

from urllib.parse import urlsplit

from trainer.engine import Message
from trainer.web import shell
from trainer.web.shell import kit


def warn_of_reach(homework: bool) -> None:
    if urlsplit(shell.share_link("join")).hostname in ("127.0.0.1", "localhost", "::1"):
        kit.notice(Message("class-reach-computer", homework=homework), "warning")
    elif shell.hosting().reach == "network":
        kit.notice(Message("class-reach-network", homework=homework), "warning" if homework else "info")
