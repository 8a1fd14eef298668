from importlib import import_module
from random import Random

from tests.games.solo import Solo, first_game
from trainer.engine import Rules, Series, read_game
from trainer.games import TableSettings, dealt, standings
from trainer.language import say

FOUR = {"seats": 4, "elimination": True}


def lost_by(solo, seat):
    hands = ["6S" if each == seat else "" for each in solo.seats]
    return solo.with_match(game=read_game({"trump": "H", "hands": hands}), news_from=0)


def next_game(solo, **settings):
    return Solo(dealt(solo.table.with_settings(TableSettings(**settings)), Random(1)))


def places(solo):
    return [(row.chair, row.place, row.left_in) for row in standings(solo.table)]


def test_the_durak_deals_next():
    solo = next_game(lost_by(first_game(Random(0), seats=3), 2), seats=3)
    assert say(solo.news[0].words, "en", 0) == "The durak deals, and that is Bear."
    assert [(row.chair, row.tally.losses) for row in standings(solo.table)] == [(0, 0), (1, 0), (2, 1)]


def test_single_games_follow_new_settings():
    over = lost_by(first_game(Random(0)), 1)
    assert next_game(over, rules=Rules.of("perevodnoy")).game.start.rules.transfer
    assert next_game(over, **FOUR).series.players == (0, 1, 2, 3)
    assert len(next_game(over, rules=Rules(pack=24), seats=6).series.players) == 4


def test_an_elimination_series_keeps_its_rules_and_its_names():
    over = lost_by(first_game(Random(0), **FOUR), 1)
    assert say(over.comment.words, "en", 0).endswith("The durak leaves the series, and three of you play on.")
    solo = next_game(over, rules=Rules.of("perevodnoy"))
    assert solo.series.players == solo.record(0).cast == (0, 2, 3) and solo.game.start.rules == Rules()
    assert say(solo.news[0].words, "en", 0, cast=solo.series.players).startswith("Bear sat on")
    assert places(solo)[-1] == (1, 4, 1)


def test_the_last_one_in_wins_and_a_new_series_follows():
    solo = first_game(Random(0), **FOUR)
    for _ in range(2):
        solo = next_game(lost_by(solo, 1), **FOUR)
    over = lost_by(solo, 1)
    assert "the whole series is yours" in say(over.comment.words)
    assert places(over) == [(0, 1, None), (3, 2, 3), (2, 3, 2), (1, 4, 1)]
    assert next_game(over, **FOUR).series.duraks == ()


def test_once_the_last_person_has_left_the_others_play_the_series_out():
    over = first_game(Random(0), **FOUR).after("resigned")
    assert "in fourth place, and the others play on without you" in say(over.comment.words)
    assert [place for _, place, _ in places(over)] == [1, 2, 3, 4] and places(over)[-1] == (0, 4, 1)
    assert places(over) == places(over) and next_game(over, **FOUR).series.duraks == ()


def test_a_draw_is_played_again_and_puts_nobody_out():
    over = lost_by(first_game(Random(0), **FOUR), None)
    assert over.series_after == Series((0, 1, 2, 3), over.series.dealer, True, (None,))
    assert places(lost_by(next_game(over), 3))[-1] == (3, 4, 2)


def test_a_series_stored_by_0_2_counts_only_the_games_before_a_player_went_out():
    migration = import_module("trainer.store.migrations.versions.0011_one_table")
    series = {"players": [0, 3], "elimination": True, "duraks": [2, None, 1]}
    assert [migration._tally(chair, {}, series)["games"] for chair in range(4)] == [3, 3, 1, 3]
