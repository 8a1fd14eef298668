"""A warning that other people will not be able to open a link, with the remedy."""

from urllib.parse import urlsplit

from trainer.engine import Message
from trainer.language import Words
from trainer.screens.blocks import Content, Notice, Tile
from trainer.screens.layout import stack, tiles
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def link_warning(visit: Visit, homework: bool = False) -> Content:
    if urlsplit(visit.share_link("join")).hostname not in ("127.0.0.1", "localhost", "::1"):
        at_school_only = homework and visit.site.reachable_from == "network"
        return Notice(Message("class-link-network-only"), "warning") if at_school_only else None
    at_home: list[Words] = [Message("class-link-for-home")] if homework else []
    if visit.lan_access:
        to_phones = link("phones", back=link(visit.route, **visit.params))
        phones_tile = Tile(
            Message("shell-route-phones"), to_phones, Message("phones-line"), "people", primary=True
        )
        return stack(tiles([phones_tile]), *map(Notice, at_home))
    lines = [Message("class-link-computer-only"), "durak-trainer --lan", *at_home]
    return Notice("\n".join(map(visit.say, lines)), "warning")
