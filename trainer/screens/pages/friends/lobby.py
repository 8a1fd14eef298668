"""A friends' table's lobby, which is also its menu during a game: the invitation, the seats and the score."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.engine import PRESETS, Message, TrainerError
from trainer.games import Player, Table, overdue
from trainer.language import Words
from trainer.language.badge import rules_badge
from trainer.people.names import look_alike, read_nickname
from trainer.screens.blocks import (
    Action,
    Choice,
    Columns,
    Confirm,
    Content,
    Copyable,
    Field,
    Fold,
    Form,
    Heading,
    Image,
    Link,
    Notice,
    Paragraph,
    Tile,
)
from trainer.screens.events import Chose, Event, Pressed, Submitted
from trainer.screens.game.gestures import after_press
from trainer.screens.game.menu import display_preferences, game_under_way, resigning_seat, tutor_choice
from trainer.screens.game.scene import names_at, seconds_until_refresh
from trainer.screens.game.setup import setting_choices, settings_after
from trainer.screens.game.standings import standings_list
from trainer.screens.house_rules import rules_after, rules_editor
from trainer.screens.layout import options, panel, route_tile, row, stack, tiles
from trainer.screens.link_warning import link_warning
from trainer.screens.page import Live, Page, Redirect
from trainer.screens.qr import qr_svg
from trainer.screens.routes import link
from trainer.screens.visit import Visit
from trainer.store.repository import Stored, topic_of


def lobby(visit: Visit, event: Event | None, stored: Stored[Table]) -> Page | Redirect:
    tables, here, refusal = visit.site.school.tables, link("friends", table=stored.id), None
    try:
        table = tables.put(stored, _handle_event(visit, event, stored.value)).value
    except TrainerError as error:
        table, refusal = stored.value, Notice(error.message, "warning")
    chair, is_host = table.chair_of(visit.person), table.host.person == visit.person
    goes_on = isinstance(event, Pressed) and event.id.startswith(("deal", "give-up", "back", "go-on"))
    if table.closed or (table.match and not refusal and (goes_on or isinstance(event, Submitted))):
        return Redirect(here)
    url, now = visit.share_link("friends", table=stored.id), tables.clock()
    summary = (
        rules_badge(table.settings.rules),
        "·",
        Message("friends-hints", on=table.settings.hints),
        ("·", Message("friends-clock", seconds=table.settings.clock)) if table.settings.clock else "",
    )
    invitation = stack(Image(qr_svg(url), Message("friends-qr"), 200), Copyable(url, Message("friends-link")))
    seats = standings_list(
        visit, table, lambda player: (action for action, _ in _seat_actions(visit, table, player))
    )
    size = (
        setting_choices(table.settings, "seats") if is_host and not (table.playing or table.in_series) else []
    )
    seating = stack(*_next_step(visit, table, here, now), *seats, *size)
    other_device = link("progress", view="device", table=stored.id)
    return Page(
        [
            Heading(Message("friends-title", name=table.host.name or "…"), summary, link("friends")),
            link_warning(visit) if is_host else None,
            refusal,
            # The left column is on top on a phone, and before the first deal the host needs the link most.
            Columns(invitation, seating) if is_host and not table.match else Columns(seating, invitation),
            *(_settings(visit, table) if is_host else ()),
            *(tutor_choice(visit, event) if chair is not None and table.is_practice else ()),
            None if chair is None else display_preferences(visit, event),
            row(
                Link(Message("friends-screen"), link("friends", table=stored.id, view="screen")),
                Link(Message("friends-other-device", seated=chair is not None), other_device),
            ),
            Confirm("close", Message("friends-close"), Message("friends-close-sure")) if is_host else None,
        ],
        live=Live(topic_of(stored.id), seconds_until_refresh(table, visit.person, now)),
    )


def closed_page(visit: Visit, table: Table) -> Page:
    past = Tile(Message("review-past"), link("review"), Message("friends-games-kept"), "search", primary=True)
    return Page(
        [
            Heading(Message("friends-title", name=table.host.name or "…"), back=link("friends")),
            Notice(
                Message("friends-closed", name=table.host.name or "…", own=table.host.person == visit.person)
            ),
            *(standings_list(visit, table) if table.match else ()),
            tiles([past, route_tile("friends", "people")]),
        ]
    )


def name_form(visit: Visit, submit: Words) -> Form:
    return Form("name", [Field("name", Message("friends-name"), visit.device.name)], submit)


def _handle_event(visit: Visit, event: Event | None, table: Table) -> Table:
    chair, is_host = table.chair_of(visit.person), table.host.person == visit.person
    if isinstance(event, Submitted):
        name = read_nickname(event["name"], [visit.device.name])
        others = (each for each in (*table.players, *table.queue) if each.person != visit.person)
        if chair is None and any(look_alike(name, each.name) for each in others):
            raise TrainerError(Message("friends-name-taken"))
        return table.joined(visit.person, name)
    for player in (*table.players, *table.queue):
        for action, changed in _seat_actions(visit, table, player):
            if event == Pressed(action.id):
                return changed
    if chair is None:
        return table
    if (seat := resigning_seat(visit, event, table)) is not None:
        return table.resigned(seat)
    if event == Pressed(_deal_id(table)) and (is_host or table.match):
        return table.readied(chair)
    if event in (Pressed("back"), Pressed("go-on")) and isinstance(event, Pressed):
        return after_press(visit, table, chair, event.id, visit.site.school.clock())
    if is_host and event == Pressed("close"):
        return replace(table, closed=True)
    presets = PRESETS | {"ours": visit.house_rules()}
    rules = presets.get(str(event.value)) if isinstance(event, Chose) and event.id == "preset" else None
    settings = replace(
        settings_after(table.settings, event), rules=rules or rules_after(table.settings.rules, event)
    )
    return table.with_settings(settings) if is_host and settings != table.settings else table


def _seat_actions(visit: Visit, table: Table, player: Player) -> Iterator[tuple[Action, Table]]:
    """The buttons for a player's seat, each with the resulting table. For that player and the host only."""
    own, chair = player.person == visit.person, table.chair_of(player.person)
    if not player.person or not (own or table.host.person == visit.person):
        return
    who = f"{chair}-{player.arrival}"  # so that a stale press cannot affect the chair's next occupant
    in_play = table.playing and table.seat_of(player.person) is not None
    if chair is not None and player.away and not own:
        yield Action(f"return-{who}", Message("friends-hand-back")), table.with_away(chair, False)
    elif chair is not None and in_play and not (player.away or table.alone):
        yield Action(f"away-{who}", Message("friends-hand-over")), table.with_away(chair, True)
    if not (own and table.alone and chair is not None) and (player.away or not in_play):
        yield Action(f"free-{who}", Message("friends-free", own=own)), table.without(player.person)


def _deal_id(table: Table) -> str:
    return f"deal-{table.match.key if table.match else ''}"


def _next_step(visit: Visit, table: Table, here: str, now: float) -> Iterator[Content]:
    chair = table.chair_of(visit.person)
    if table.is_queuing(visit.person):
        yield Notice(Message("friends-in-queue", full=table.chair_of("") is None), "good")
    elif chair is None:
        yield (
            None
            if table.has_room
            else Notice(Message("friends-no-seat", playing=table.chair_of("") is not None))
        )
        yield panel(name_form(visit, Message("friends-sit", now=table.has_room)))
    elif table.playing:
        yield from game_under_way(visit, table, here)
    elif table.match and not table.players[chair].ready:
        yield Action(_deal_id(table), Message("friends-rematch"), primary=True)
    elif table.match:
        yield Notice(Message("friends-not-ready", names=names_at(table, table.awaited)), "good")
    elif table.players[chair].away:
        yield Action("back", Message("friends-come-back"), primary=True)
    elif chair in table.awaited:
        yield Action(_deal_id(table), Message("play-deal"), primary=True)
        yield Paragraph(Message("friends-empty-seats"), quiet=True) if table.has_room else None
    else:
        yield Notice(Message("friends-host-deals", name=table.host.name), "good")
    if chair is not None and (late := overdue(table, chair, now)):
        yield Action("go-on", Message("friends-go-on", names=names_at(table, late)))


def _settings(visit: Visit, table: Table) -> list[Content]:
    settings = table.settings
    if table.playing or table.in_series:
        return [
            Fold(
                "settings",
                Message("friends-settings", all=False),
                setting_choices(settings, "hints", "clock"),
            )
        ]
    current = next((name for name, rules in PRESETS.items() if rules == settings.rules), "ours")
    names = [
        *PRESETS,
        *(["ours"] if current == "ours" or visit.house_rules() not in PRESETS.values() else []),
    ]
    presets = options({name: Message(f"play-preset-{name}") for name in names})
    more = [
        Choice("preset", Message("friends-ask-preset"), presets, current),
        None if current == "ours" else Paragraph(Message(f"play-preset-{current}-line"), quiet=True),
        *setting_choices(settings, "hints", "clock", "level", "elimination"),
    ]
    return [
        Fold("settings", Message("friends-settings", all=True), more),
        Fold("own-table", Message("shell-house-rules"), [rules_editor(settings.rules, folded=False)]),
    ]
