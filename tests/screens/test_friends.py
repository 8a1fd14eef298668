"""A table for friends, each on a phone of their own."""

import json
import re
from random import Random

import pytest

from tests.engine.samples import any_rules
from tests.screens.together import held_table, play_on, seat_of
from trainer.engine import Attack, Beat, Pass, Series, Show, legal_moves, read_card, read_game, refusal
from trainer.tables import Player, Table


@pytest.fixture
def site(start_site):
    return start_site(base_url="http://192.168.1.7:8501", reach="network")


def sit_down(visit, *names, lang="en", **choices):
    host = visit("friends", lang=lang)
    for id, value in choices.items():
        host.choose(id, value)
    address = host.submit("name", name=names[0]).address
    return [host, *(visit(address, lang=lang).submit("name", name=name) for name in names[1:])]


def dealt(visit, *names, **choices):
    host, *_ = users = sit_down(visit, *names, **choices)
    host.catch_up().press("deal-")
    return [user.catch_up() for user in users]


def at_position(users, **position):
    """The table of these users, with a game of the test's choosing."""
    hall, kept = users[0].site.school.tables, held_table(users[0])
    game = read_game({"trump": "H", **position})
    players = tuple(range(len(game.start.hands)))
    table = Table(rules=game.start.rules, players=kept.value.players, hints=kept.value.hints)
    fields = {"game": game, "series": Series(players), "key": "0" * 12, "news_from": 0}
    hall.put(kept, Table(**vars(table) | fields))
    return [user.catch_up() for user in users]


def test_friends_play_a_game_and_a_rematch_and_each_has_a_review(visit):
    ann, ben = users = dealt(visit, "Ann", "Ben", seats=3)
    assert [seat["name"] for seat in ann.table.scene["felt"]["seats"]] == ["You", "Ben", "Bear"]
    assert "no hints" in ben.table.text and "hint" not in ben.table.buttons
    play_on(users)
    losers = held_table(ann).value.game.position.losers
    ben.table.press("score")
    assert ben.text.count("the durak once") == len(losers)
    ben.back().table.press("review")
    assert (ben.heading == "You were the durak") == (1 in losers)
    assert "Accuracy" in ben.text
    ben.follow("Back to the table").table.press("deal")
    assert "Game 2" in ann.catch_up().table.title


def test_an_illegal_try_is_explained_to_that_player_alone(visit):
    ann, ben = at_position(dealt(visit, "Ann", "Ben"), hands=["9S 7D", "6S JS"], moves=["attack 9S"])
    before = ann.page["blocks"]
    ben.table.play("beat 9S with 6S")
    assert (ben.table.tone, ben.table.verdict) == (
        "wrong",
        "The 6♠ is the right suit, but it is lower than the 9♠.",
    )
    assert ann.reload().page["blocks"] == before


def test_moves_from_the_wrong_seat_repeated_or_stale_are_refused(visit):
    ann, ben = users = at_position(dealt(visit, "Ann", "Ben"), hands=["9S 9D 7D", "10S JS QD"])
    lead = {"kind": "attack", "cards": ["9S"], "scene": ann.table.scene_id}
    onlooker = visit(f"{ann.address}&view=screen")
    for stranger in (ben, onlooker):
        stranger.send(lead | {"scene": stranger.table.scene_id})
    assert held_table(ann).value.game.moves == ()
    ann.send(lead).resend()
    ben.catch_up().table.play("beat 9S with 10S")
    ann.send(lead | {"cards": ["9D"]})
    assert "that move was not made" in ann.table.verdict
    assert len(held_table(users[0]).value.game.moves) == 2


def test_the_shared_screen_shows_no_hand_even_in_a_players_own_browser(visit):
    ann, _ = at_position(dealt(visit, "Ann", "Ben"), hands=["9S 9D 7D", "10S JS QD"], deck="8C 8H")
    seats = ann.new_tab(f"{ann.address}&view=screen").table.scene["felt"]["seats"]
    assert [(seat["count"], seat["cards"]) for seat in seats] == [(3, []), (3, [])]


def test_nobody_passes_for_a_player_since_that_would_tell_what_they_lack(visit):
    moves = ["attack 9S"]
    ann, ben = at_position(dealt(visit, "Ann", "Ben"), hands=["9S 7D", "JS QD"], moves=moves)
    ben.table.play("beat 9S with JS")
    assert "Waiting for Ann" in ben.table.verdict and "pass" in ann.catch_up().table.buttons


def test_throwers_who_need_not_wait_may_pass_at_the_same_moment(visit):
    users = dealt(visit, "Ann", "Ben", "Cat", seats=3)
    hands, rules = ["9S 7D", "JS QD", "8C 6C"], {"no_waiting": True}
    ann, _, cat = at_position(users, rules=rules, hands=hands, moves=["attack 9S", "beat 9S with JS"])
    cat.table.press("pass")
    ann.table.press("pass")
    assert held_table(ann).value.game.position.table == ()


def test_a_restart_loses_nothing_and_the_host_hands_a_seat_over_and_back(visit, start_site):
    ann, ben = users = dealt(visit, "Ann", "Ben")
    play_on(users, moves=4)
    game, site = held_table(ann).value.game, start_site()
    for user in users:
        user.reconnect(site)
        assert set(user.reload().table.cards(seat_of(user))) == set(
            map(str, game.position.hands[seat_of(user)])
        )
    ben.table.press("menu")
    assert not ben.blocks("Action", id="away-0") and not ben.blocks("Action", id="hints")
    ben.send({"kind": "press", "id": "away-0"}).back()
    ann.table.press("menu")
    ann.press("away-1").back()
    assert [player.away for player in held_table(ann).value.players] == [False, True]
    assert "The computer is playing for you" in ben.catch_up().table.verdict
    play_on([ann], moves=2)
    ann.table.press("menu")
    ann.press("back-1").back()
    play_on(users)


def test_the_host_decides_on_hints_and_everybody_sees_it(visit):
    ann, ben = at_position(dealt(visit, "Ann", "Ben"), hands=["7S 9D 9C JS", "7H KD"])
    ann.send({"kind": "press", "id": "hint", "scene": ann.table.scene_id})
    assert "Keep track" not in ann.table.verdict
    ann.reload().table.press("menu")
    ann.press("hints").back().table.press("hint")
    assert "Keep track" in ann.table.verdict
    assert "hints allowed" in ben.catch_up().table.text and "Keep track" not in ben.table.verdict


def test_a_phrase_is_heard_and_no_other_text_can_be_sent(visit):
    ann, ben = dealt(visit, "Маша", "Петя", lang="ru")
    ann.send({"kind": "press", "id": "hello there", "scene": ann.table.scene_id})
    assert "hello" not in json.dumps(ben.catch_up().page)
    ann.table.press("say")
    ann.table.press("luck")
    assert "Маша: «Удачи!»" in ben.catch_up().table.verdict


def test_a_name_in_a_russian_sentence_keeps_the_grammar(visit):
    users = dealt(visit, "Маша", "Петя", lang="ru")
    masha, _ = at_position(users, hands=["9S 7D", "JS QD"], moves=["attack 9S"])
    assert "Ждём Лису (Петя)." in masha.table.verdict


def test_a_latecomer_sits_down_only_between_games_and_a_full_table_can_be_watched(visit):
    [ann] = dealt(visit, "Ann")
    late = visit(ann.address)
    assert "A game is under way" in late.notices[0]
    late.send({"kind": "submit", "id": "name", "values": {"name": "Ben"}})
    assert held_table(ann).value.players[1] == Player()
    play_on([ann])
    assert "Choose another" in late.catch_up().submit("name", name="ann").notices[0]
    late.submit("name", name="Ben")
    third = visit(ann.address)
    assert "Every seat is taken" in third.notices[0]
    assert third.follow("Watch").table.scene["ask"] == {}


def test_an_elimination_series_ends_with_a_winner(visit):
    users = dealt(visit, "Ann", "Ben", "Cat", seats=3, form=True)
    for _ in range(20):
        play_on(users)
        if held_table(users[0]).value.score.winner is not None:
            break
        next(user for user in users if "deal" in user.catch_up().table.buttons).table.press("deal")
    users[0].catch_up().table.press("score")
    assert "wins the series" in users[0].notices[0]


def test_the_pocket_app_explains_that_it_has_no_tables(visit, start_site):
    assert "must run the trainer" in visit("friends", start_site(has_server=False)).notices[0]


CARD = re.compile(r"(?<![\w♠♥♦♣])(10|[2-9JQKA])([SHDC♠♥♦♣])(?!\w)")
LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def cards_in(reply):
    text = json.dumps(reply, ensure_ascii=False)
    return {read_card(rank + suit.translate(LETTERS)) for rank, suit in set(CARD.findall(text))}


def gesture(move):
    if isinstance(move, Pass) and move.by is not None:
        return {"kind": "press", "id": "pass"}
    cards = [move.card] if isinstance(move, Show) else move.cards
    target = {"target": str(move.target)} if isinstance(move, Beat) else {}
    return {"kind": type(move).__name__.lower(), "cards": list(map(str, cards)), **target}


@pytest.mark.parametrize("batch", range(10))
def test_in_200_random_games_no_seat_and_no_onlooker_is_sent_a_hidden_card(visit, batch):
    rng, checked = Random(batch), 0
    for _ in range(20):
        rules = any_rules(rng, pack=rng.choice([24, 24, 24, 36]))
        seats = rules.seating(rng.choice([2, 2, 3, 4]))
        users = sit_down(visit, *["Ann", "Ben", "Cat"][: rng.randint(1, min(seats, 3))], seats=seats)
        hall, kept = users[0].site.school.tables, held_table(users[0])
        hall.put(kept, Table(rules=rules, players=kept.value.players).dealt(rng))
        watchers = [*users, visit(f"{users[0].address}&view=screen")]
        for _ in range(150):
            game = held_table(users[0]).value.game
            for seat, user in enumerate(watchers):
                # A seat also knows what it has held, and those cards have all been played face up since.
                own = game.position.hands[seat] if user in users else ()
                assert cards_in(user.catch_up().page) <= {*game.seen, *own}, (rules, game.moves)
                checked += 1
            if game.position.over:
                break
            seat = rng.choice([each for each in range(len(users)) if legal_moves(game.position, each)])
            moves = legal_moves(game.position, seat)
            move = rng.choice([each for each in moves if each.cards] * 5 + moves)
            wrong = [
                card for card in game.position.hands[seat] if refusal(game.position, Attack(card, by=seat))
            ]
            move = Attack(rng.choice(wrong)) if wrong and rng.random() < 0.05 else move
            users[seat].send(gesture(move) | {"scene": users[seat].table.scene_id})
    assert checked > 1000
