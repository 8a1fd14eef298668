"""A table for friends, each on a phone of their own."""

import json
import re
from random import Random

import pytest

from tests.engine.samples import any_rules
from tests.screens.together import at_position, dealt, held_table, play_on, seat_of, sit_down
from trainer import games
from trainer.engine import Attack, Beat, Pass, Show, legal_moves, pack, read_card, refusal


@pytest.fixture
def site(start_site):
    return start_site(base_url="http://192.168.1.7:8501", reachable_from="network")


def test_friends_play_a_game_and_a_rematch_and_each_has_a_review(visit):
    ann, ben = users = dealt(visit, "Ann", "Ben", seats=3)
    assert [seat["name"] for seat in ann.table.scene["felt"]["seats"]] == ["You", "Ben", "Bear"]
    assert "no hints" in ben.table.text and "hint" not in ben.table.buttons
    play_on(users)
    losers = held_table(ann).value.match.game.position.losers
    ben.table.press("score")
    assert ben.text.count("the durak once") == len(losers)
    ben.back().table.press("review")
    assert (ben.heading == "You were the durak") == (1 in losers)
    assert "Accuracy" in ben.text
    ben.follow("Back to the table").table.press("deal")
    ann.catch_up().table.press("deal")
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
    assert held_table(ann).value.match.game.moves == ()
    ann.send(lead).resend()
    ben.catch_up().table.play("beat 9S with 10S")
    ann.send(lead | {"cards": ["9D"]})
    assert "that move was not made" in ann.table.verdict
    assert len(held_table(users[0]).value.match.game.moves) == 2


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
    assert held_table(ann).value.match.game.position.table == ()


def test_a_restart_loses_nothing_and_the_host_hands_a_seat_over_and_back(visit, start_site):
    ann, ben = users = dealt(visit, "Ann", "Ben")
    play_on(users, moves=4)
    game, site = held_table(ann).value.match.game, start_site()
    for user in users:
        user.reconnect(site)
        assert set(user.reload().table.cards(seat_of(user))) == set(
            map(str, game.position.hands[seat_of(user)])
        )
    ben.table.press("menu")
    assert not ben.blocks("Action", id="away-0-0") and not ben.blocks("Choice", id="hints")
    ben.send({"kind": "press", "id": "away-0-0"}).back()
    ann.table.press("menu")
    ann.press("away-1-1").back()
    assert [player.away for player in held_table(ann).value.players] == [False, True]
    assert "The computer is playing for you" in ben.catch_up().table.verdict
    play_on([ann], moves=2)
    ann.table.press("menu")
    ann.press("return-1-1").back()
    play_on(users)


def test_the_host_decides_on_hints_and_everybody_sees_it(visit):
    ann, ben = at_position(dealt(visit, "Ann", "Ben"), hands=["7S 9D 9C JS", "7H KD"])
    ann.send({"kind": "press", "id": "hint", "scene": ann.table.scene_id})
    assert "Keep track" not in ann.table.verdict
    ann.reload().table.press("menu")
    ann.choose("hints", True).back().table.press("hint")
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


def test_the_pocket_app_explains_that_it_has_no_tables(visit, start_site):
    assert "must run the trainer" in visit("friends", start_site(has_server=False)).notices[0]


CARD = re.compile(r"(?<![\w♠♥♦♣])(10|[2-9JQKA])([SHDC♠♥♦♣])(?!\w)")
LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def cards_in(reply):
    text = json.dumps(reply, ensure_ascii=False)
    return {read_card(rank + suit.translate(LETTERS)) for rank, suit in set(CARD.findall(text))}


def untracked(page, game, own):
    """The tracker lists every trump that is not in sight, and a hand that the seat can work out."""
    [block] = json.loads(json.dumps(page["blocks"]))
    scene = block["scene"]
    if scene["tracker"]:
        trumps = {str(card) for card in pack(game.start.rules.pack) if card.suit is game.start.trump}
        assert {*scene["tracker"].pop(0)["cards"]} == trumps - {*map(str, (*own, *game.position.on_table))}
        placed = {str(card) for card in (*game.seen, *own)}
        rest = [{*map(str, hand)} - placed for hand in (*game.position.hands, game.position.deck)]
        deduced = set().union(*rest) if sum(map(bool, rest)) == 1 else set()
        for row in scene["tracker"]:
            row["cards"] = sorted({*row["cards"]} - deduced)
        scene["names"] = {code: name for code, name in scene["names"].items() if code not in trumps | deduced}
    return page | {"blocks": [block]}


def gesture(move):
    if isinstance(move, Pass) and move.by is not None:
        return {"kind": "press", "id": "pass"}
    cards = [move.card] if isinstance(move, Show) else move.cards
    target = {"target": str(move.target)} if isinstance(move, Beat) else {}
    return {"kind": type(move).__name__.lower(), "cards": list(map(str, cards)), **target}


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(10))
def test_in_200_random_games_no_seat_and_no_onlooker_is_sent_a_hidden_card(visit, batch):
    rng, checked = Random(batch), 0
    for _ in range(20):
        rules = any_rules(rng, pack=rng.choice([24, 24, 24, 36]))
        seats = rules.seating(rng.choice([2, 2, 3, 4]))
        users = sit_down(visit, *["Ann", "Ben", "Cat"][: rng.randint(1, min(seats, 3))], seats=seats)
        tables, kept = users[0].site.school.tables, held_table(users[0])
        tables.put(
            kept, games.dealt(kept.value.with_settings(games.TableSettings(rules=rules, seats=seats)), rng)
        )
        for user in users:
            if rng.random() < 0.5:
                user.catch_up().send({"kind": "press", "id": "tracker", "scene": ""})
        watchers = [*users, visit(f"{users[0].address}&view=screen")]
        for _ in range(150):
            game = held_table(users[0]).value.match.game
            for seat, user in enumerate(watchers):
                # A seat also knows what it has held, and those cards have all been played face up since.
                own = game.position.hands[seat] if user in users else ()
                assert cards_in(untracked(user.catch_up().page, game, own)) <= {*game.seen, *own}, game
                checked += 1
            if game.position.over:
                break
            if "skip" in users[0].table.buttons:
                users[0].table.press("skip")
                continue
            seat = rng.choice([each for each in range(len(users)) if legal_moves(game.position, each)])
            moves = legal_moves(game.position, seat)
            move = rng.choice([each for each in moves if each.cards] * 5 + moves)
            wrong = [
                card for card in game.position.hands[seat] if refusal(game.position, Attack(card, by=seat))
            ]
            move = Attack(rng.choice(wrong)) if wrong and rng.random() < 0.05 else move
            users[seat].send(gesture(move) | {"scene": users[seat].table.scene_id})
    assert checked > 1000
