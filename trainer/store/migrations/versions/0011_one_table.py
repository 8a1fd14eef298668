"""One kind of table for every game. A game against the computer moves from its document to a record."""

import json
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

Json = dict[str, Any]


def upgrade() -> None:
    contests = (json.loads(row.value) for row in _run("SELECT value FROM records WHERE kind = 'contest'"))
    counted = {
        pairing["table"]
        for contest in contests
        if contest["system"] != "casual"
        for played in contest["rounds"]
        for pairing in played
        if len(pairing["sides"]) == 2
    }
    for row in _run("SELECT id, kind, value FROM records WHERE kind IN ('table', 'class-table')"):
        kind = "friends" if row.kind == "table" else "tournament" if row.id in counted else "class"
        value = json.dumps(_table(kind, json.loads(row.value)))
        _run("UPDATE records SET version = 2, value = :value WHERE id = :id", id=row.id, value=value)
    for row in _run("SELECT person, name, value FROM documents WHERE name LIKE 'secret-game%'"):
        slot = row.name.removeprefix("secret-game").removeprefix("-") or "own"
        id = sha256(f"{row.person} {slot}".encode()).hexdigest()[:16]
        _run(
            "INSERT INTO records (id, kind, owner, version, revision, changed, value)"
            " VALUES (:id, 'solo', :slot, 2, 0, 0, :value)",
            id=id,
            slot=slot,
            value=json.dumps(_solo(json.loads(row.value))),
        )
        _run(
            "INSERT INTO seats (record, slot, person, alias) VALUES (:id, 0, :person, '')",
            id=id,
            person=row.person,
        )
    _run("DELETE FROM documents WHERE name LIKE 'secret-game%'")


def _solo(match: Json) -> Json:
    series, seat = match["series"], match["seat"]
    chairs = {*series["players"], *series["duraks"]} - {None}
    redeals = match["redeals"]
    table = _table(
        "guided" if match["guided"] else "solo",
        match
        | {
            "rules": match["game"].get("rules", {}),
            "players": [{"slot": 0} if chair == series["players"][seat] else {} for chair in sorted(chairs)],
            "hints": True,
            "elimination": series["elimination"],
            "redeals": None if redeals is None else [redeals, match.get("suit_redeals", 0)],
            "news_from": match["shown_from"],
        },
    )
    table["match"] |= {
        "resigned": seat if match["given_up"] else None,
        "held_back": match.get("held_back", ""),
    }
    return table


def _table(kind: str, old: Json) -> Json:
    players, series = old["players"], old["series"]
    match = {name: old[name] for name in ("key", "seed", "game", "series", "level", "redeals", "news_from")}
    return {
        "kind": kind,
        "settings": {name: old[name] for name in ("rules", "level", "elimination", "hints")}
        | {"seats": len(players)},
        "players": players,
        "match": series and match | {"lineup": [each | {"away": False} for each in players]},
        "tallies": [_tally(chair, player, series) for chair, player in enumerate(players) if series],
        "said": old.get("said"),
        "slips": old.get("slips", {}),
        "past": [{"link": link} for link in old.get("past", [])],
    }


def _tally(chair: int, player: Json, series: Json) -> Json:
    side = series["players"][chair % 2 :: 2] if series.get("teams") else [chair]
    left = series["elimination"] and chair in series["duraks"]
    return {
        "player": player,
        "chair": None if "slot" in player else chair,
        "games": series["duraks"].index(chair) + 1 if left else len(series["duraks"]),
        "losses": sum(durak in side for durak in series["duraks"]),
        "epaulettes": series.get("epaulettes", []).count(chair),
    }


def _run(sql: str, /, **values: object) -> list[sa.Row[Any]]:
    result = op.get_bind().execute(sa.text(sql), values)
    return list(result) if result.returns_rows else []
