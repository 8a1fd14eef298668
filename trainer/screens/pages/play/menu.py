"""The menu and standings of a table with the computer."""

from dataclasses import replace

from trainer.art import avatar_svg
from trainer.engine import PRESETS, Message, Rules
from trainer.games import Table
from trainer.language import Words
from trainer.language.advice import level_name
from trainer.language.badge import rules_badge
from trainer.reference.referee.links import rules_in_a_link
from trainer.screens.blocks import (
    Action,
    Box,
    Content,
    Copyable,
    Fold,
    Heading,
    Image,
    Notice,
    Paragraph,
    Section,
    Tile,
)
from trainer.screens.events import Chose, Event, Pressed
from trainer.screens.game.menu import display_preferences, game_under_way, resigning_seat, tutor_choice
from trainer.screens.game.open_tables import open_table_tiles, open_tables
from trainer.screens.game.preferences import preferences, set_preferences
from trainer.screens.game.setup import setting_choices, settings_after
from trainer.screens.game.standings import standings_list
from trainer.screens.house_rules import earlier_rules, own_rules_after, rules_editor
from trainer.screens.layout import box, route_tile, tiles
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.play.solo_table import Slot, own_settings
from trainer.screens.routes import link
from trainer.store.repository import Stored


def menu_page(slot: Slot, stored: Stored[Table] | None, event: Event | None) -> Page | Redirect:
    """The current game comes first, or else the options for a new one."""
    visit, table = slot.visit, stored.value if stored else None
    playing, in_series = bool(table and table.playing), bool(table and table.in_series)
    cuts_short, key = playing or in_series, table.match.key if table and table.match else ""
    is_stale = cuts_short and visit.recall("menu-of", key) != key  # this game was dealt in another tab
    visit.remember("menu-of", key)
    if stored and (seat := resigning_seat(visit, event, stored.value)) is not None:
        slot.tables.put(stored, stored.value.resigned(seat))
        return Redirect(slot.table_link)
    deals = isinstance(event, Pressed) and event.id in ("deal", *PRESETS)
    if deals and isinstance(event, Pressed) and not is_stale:
        if slot.own:
            visit.save("play-preset", event.id if event.id in PRESETS else None)
        _deal(slot, stored)
        return Redirect(slot.table_link)

    rules = own_rules_after(visit, event)
    settings = replace(own_settings(visit), rules=rules, seats=rules.seating(preferences(visit).seats))
    settings = settings_after(settings, event)
    if isinstance(event, Chose) and event.id in ("seats", "level", "elimination"):
        set_preferences(visit, **{event.id: getattr(settings, event.id)})
    blocks: list[Content] = [
        Heading(Message("play-menu" if playing else "play-new-game"), back=slot.table_link),
        Notice(Message("play-dealt-elsewhere"), "warning") if deals else None,
    ]
    own = [*([] if slot.guided else tutor_choice(visit, event)), display_preferences(visit, event)]
    if table and playing:
        blocks += [*game_under_way(visit, table, slot.table_link), *own, Section(Message("play-new-game"))]
    if cuts_short:
        blocks.append(Paragraph(Message("play-ends-series" if in_series else "play-ends-game"), quiet=True))
    if slot.own:
        player_options = setting_choices(settings, "seats", "level", "elimination")
        blocks += [
            _presets(rules, preferences(visit).seats),
            Fold(
                "players", Message("play-opponents-level", level=level_name(settings.level)), player_options
            ),
            _house_rules(slot, rules),
        ]
    else:
        deal = Action("deal", Message("play-deal-anew" if cuts_short else "play-deal"), not cuts_short)
        blocks += [*([] if slot.guided else setting_choices(settings, "level")), deal]
    others = open_table_tiles(visit, open_tables(visit))
    return Page([*blocks, *([] if playing else own), tiles(_other_links(slot, table)), *others])


def standings_page(slot: Slot, table: Table) -> Page:
    match = table.match
    assert match
    links = [Tile(Message("play-resume"), slot.table_link, icon="play", primary=True)]
    if match.over:
        words = Message(
            "play-new-series" if match.series.elimination and not table.in_series else "play-next"
        )
        links = [Tile(words, slot.link(after=match.key), icon="play", primary=True)]
        if match.decisions(0):
            links.append(Tile(Message("play-review-last"), link("review", game=match.key), icon="search"))
        links.append(Tile(Message("play-change"), slot.link(view="menu"), icon="settings"))
    heading = Heading(Message("play-standings"), back=slot.table_link)
    return Page([heading, *standings_list(slot.visit, table), tiles(links)])


def _deal(slot: Slot, stored: Stored[Table] | None) -> None:
    if stored is None:
        slot.begin()
    elif stored.value.playing or stored.value.in_series:
        table, seat = stored.value, stored.value.seat_of(slot.visit.person) or 0
        ended = table.resigned(seat).played_out(seat, watched=False)  # so that it joins the past games
        slot.tables.put(slot.tables.put(stored, ended), slot.fresh())
    else:
        slot.tables.put(stored, slot.next_game(stored.value))


def _presets(rules: Rules, seats: int) -> Box:
    named = [
        _preset(
            name, Message(f"play-preset-{name}"), Message(f"play-preset-{name}-line"), each.seating(seats)
        )
        for name, each in PRESETS.items()
    ]
    ours = _preset("deal", Message("play-preset-ours"), rules_badge(rules), rules.seating(seats))
    return box(".dt-presets", *named, None if rules in PRESETS.values() else ours)


def _preset(id: str, name: Words, line: Words, seats: int) -> Box:
    """A button that deals with this preset."""
    players = box("span.dt-players", *(Image(avatar_svg(seat)) for seat in range(seats)))
    return box("button.dt-preset", players, box("b", name), box("span", line), data_press=id)


def _house_rules(slot: Slot, rules: Rules) -> Fold:
    blocks: list[Content] = [
        rules_editor(rules, folded=False),
        earlier_rules(slot.visit),
        box(".dt-in-sight", Action("deal", Message("play-deal-ours"), primary=True)),
        Copyable(slot.visit.share_link("rules", rules=rules_in_a_link(rules)), Message("rules-share")),
    ]
    return Fold("own-table", Message("shell-house-rules"), blocks)


def _other_links(slot: Slot, table: Table | None) -> list[Tile]:
    links = [Tile(Message("review-past"), link("review"), icon="search"), route_tile("analysis", "search")]
    if slot.own and table and (table.tallies or not table.playing):
        links.insert(0, Tile(Message("play-standings"), slot.link(view="standings"), icon="star"))
    if slot.own:
        return [
            *([route_tile("friends", "people")] if slot.visit.site.has_server else []),
            route_tile("memory", "progress"),
            *links,
            Tile(Message("play-guided"), link("play", guided=1), icon="learn"),
        ]
    return [*links, Tile(Message("play-own-table"), link("play"), icon="play")]
