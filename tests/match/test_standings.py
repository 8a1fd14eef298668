from dataclasses import replace
from random import Random

from trainer.engine import Rules, Series, read_game
from trainer.language import say
from trainer.match import Choices, Standing, comment, first_game, news, next_game, series_after, standings

FOUR = Choices(seats=4, elimination=True)


def lost_by(match, seat):
    hands = ["6S" if each == seat else "" for each in range(len(match.series.players))]
    return replace(match, game=read_game({"trump": "H", "hands": hands}), shown_from=0)


def test_the_durak_deals_next():
    choices = Choices(seats=3)
    match = next_game(lost_by(first_game(Rules(), choices, Random(0)), 2), Rules(), choices, Random(1))
    assert say(news(match)[0].words, "en", 0) == "The durak deals, and that is Bear."
    assert standings(match.series) == [Standing(0, 0), Standing(1, 0), Standing(2, 1)]


def test_single_games_follow_new_choices():
    over = lost_by(first_game(Rules(), Choices(), Random(0)), 1)
    assert next_game(over, Rules.of("perevodnoy"), Choices(), Random(1)).game.start.rules.transfer
    assert next_game(over, Rules(), FOUR, Random(1)).series.players == (0, 1, 2, 3)
    assert len(next_game(over, Rules(pack=24), Choices(seats=6), Random(1)).series.players) == 4


def test_an_elimination_series_keeps_its_rules_and_its_names():
    over = lost_by(first_game(Rules(), FOUR, Random(0)), 1)
    assert say(comment(over).words, "en", 0).endswith(
        "The durak leaves the series, and three of you play on."
    )
    match = next_game(over, Rules.of("perevodnoy"), Choices(), Random(1))
    assert (match.series.players, match.record.cast, match.game.start.rules) == (
        (0, 2, 3),
        (0, 2, 3),
        Rules(),
    )
    assert say(news(match)[0].words, "en", 0, cast=match.series.players).startswith("Bear sat on")
    assert standings(match.series)[-1] == Standing(1, 1, place=4, left_in=1)


def test_the_last_one_in_wins_and_a_new_series_follows():
    match = first_game(Rules(), FOUR, Random(0))
    for _ in range(2):
        match = next_game(lost_by(match, 1), Rules(), FOUR, Random(1))
    over = lost_by(match, 1)
    assert "the whole series is yours" in say(comment(over).words)
    assert [(row.player, row.place) for row in standings(series_after(over))] == [
        (0, 1),
        (3, 2),
        (2, 3),
        (1, 4),
    ]
    assert next_game(over, Rules(), FOUR, Random(1)).series.duraks == ()


def test_once_the_learner_has_left_the_others_play_the_series_out():
    over = first_game(Rules(), FOUR, Random(0)).resigned()
    assert "in fourth place, and the others play on without you" in say(comment(over).words)
    rows = standings(series_after(over))
    assert [row.place for row in rows] == [1, 2, 3, 4]
    assert rows[-1].player == 0
    assert standings(series_after(over)) == rows


def test_a_draw_is_played_again_and_puts_nobody_out():
    over = lost_by(first_game(Rules(), FOUR, Random(0)), None)
    assert series_after(over) == Series((0, 1, 2, 3), over.series.dealer, True, (None,))
    assert standings(series_after(over).after(3))[-1].left_in == 2
