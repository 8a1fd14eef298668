"""A table outlives any one player, and each result belongs to whoever played it."""

from random import Random

import pytest

from tests.screens.together import at_position, dealt, held_table, person_of, play_on, seat_of, sit_down
from trainer.engine import PRESETS, legal_moves
from trainer.games import read_record, standings, storage
from trainer.games.automatic_changes import STALL_SECONDS
from trainer.progress import Learner
from trainer.strategy import choices, simple_move


@pytest.fixture
def site(start_site):
    return start_site(base_url="http://192.168.1.7:8501", reachable_from="network")


def history(user):
    return [read_record(each.record) for each in Learner(user.site.store, person_of(user)).games()]


def score(user):
    """Each person's games and losses."""
    tallies = (row.tally for row in standings(held_table(user).value))
    return {each.player.name: (each.games, each.losses) for each in tallies if each.player.person}


def in_menu(user):
    return user.open(f"friends?table={held_table(user).id}&view=menu")


def at_table(user):
    return user.open(f"friends?table={held_table(user).id}")


def press(user, prefix, name):
    """The button beside that name in the list of seats."""
    [item] = [each for each in in_menu(user).blocks("Box", tag="li") if name in str(each)]
    [id] = [each["id"] for each in item["blocks"] if each and each.get("id", "").startswith(prefix)]
    return user.press(id)


def give_up(user):
    return user.press(next(each["id"] for each in in_menu(user).blocks("Confirm") if "give-up" in each["id"]))


def next_game(*users):
    for user in users:
        at_table(user).table.press("deal")
    return [user.catch_up() for user in users]


LONG = {"hands": ["6S 7S 8S 9S 10S JS", "6D 7D 8D 9D 10D JD"], "deck": "rest"}


def test_when_the_host_vanishes_on_her_turn_the_others_go_on_and_hosting_passes_on(visit, wait):
    ann, ben = at_position(dealt(visit, "Ann", "Ben"), **LONG)
    ben.send({"kind": "press", "id": "go-on", "scene": ben.table.scene_id})
    assert "Waiting for Ann" in ben.table.verdict and "go-on" not in ben.table.buttons
    wait(STALL_SECONDS + 1, ben)
    ben.table.press("go-on")
    assert ben.table.scene["ask"] and "the computer plays for Ann" in ben.table.text
    assert in_menu(ben).heading == "Ben’s table" and ben.blocks("Confirm", id="close")
    ann.reload().table.press("back")
    play_on([ann, at_table(ben)])
    assert in_menu(ben).heading == "Ann’s table"


def test_a_host_who_never_deals_or_a_guest_who_is_never_ready_holds_nobody_up(visit, wait):
    ann, ben, cat = sit_down(visit, "Ann", "Ben", "Cat", seats=3)
    wait(STALL_SECONDS + 1, ben)
    ben.press("go-on").press("deal-")
    give_up(ben).table.press("deal")
    assert "when Cat is ready" in ben.table.verdict
    wait(STALL_SECONDS + 1, ben)
    ben.table.press("go-on")
    assert "Game 2" in ben.table.title and score(ann) == {"Ann": (0, 0), "Ben": (1, 1), "Cat": (1, 0)}
    assert "playing for you" in cat.catch_up().table.verdict


def test_anybody_gives_up_and_both_histories_say_so(visit):
    ann, ben = users = dealt(visit, "Ann", "Ben")
    play_on(users, moves=6)
    assert "You gave up" in give_up(ben).table.verdict
    assert "You win! Ben gave up." in ann.catch_up().table.verdict
    assert "You won" in ann.open("review").text and "You gave up" in ben.open("review").text


def test_the_clock_makes_a_plain_move_says_so_and_gives_up_after_three(visit, wait):
    ann, ben = at_position(dealt(visit, "Ann", "Ben", clock=30), **LONG)
    wait(29, ben)
    assert ben.reload().table.scene["heading"]["clock"] == 1 and not held_table(ann).value.match.game.moves
    wait(2, ben)
    assert "a plain move was made for Ann. Ann leads the 6♠." in ben.table.verdict
    ben.table.play("take")
    assert "a plain move was made for you" in ann.reload().table.verdict
    for _ in range(2):
        wait(31, ben)
        while ben.table.scene["ask"] and not held_table(ann).value.players[0].away:
            ben.table.play("take")
    assert "playing for you" in ann.reload().table.verdict
    ann.table.press("back")
    play_on([ann, ben])
    [own] = history(ann)
    assert 0 in own.game.made_for and own.game.made_for.isdisjoint(choices(own.game, 0))


def test_a_closed_table_says_so_and_the_guest_keeps_his_games(visit):
    ann, ben = users = dealt(visit, "Ann", "Ben")
    play_on(users)
    play_on(next_game(ann, ben), moves=6)
    in_menu(ann).press("close")
    assert ben.catch_up().notices[0] == "Ann has closed this table."
    assert "An unfinished game" in ben.follow("Past games").text and len(history(ben)) == 2
    assert "Your tables" not in ben.open("friends").text


def test_a_newcomer_gets_neither_the_cards_nor_the_score_of_whoever_left(visit):
    ann, ben = dealt(visit, "Ann", "Ben")
    press(give_up(ben), "free", "Ben")
    cat = visit(ann.address).submit("name", name="Cat")
    assert all(not seat["cards"] for seat in cat.table.scene["felt"]["seats"])
    assert "review" not in cat.table.buttons and "Ben gave up" in cat.table.verdict
    assert score(cat) == {"Ann": (1, 0), "Cat": (0, 0), "Ben": (1, 1)}
    give_up(next_game(ann, cat)[0])
    assert score(cat) == {"Ann": (2, 1), "Cat": (1, 0), "Ben": (1, 1)}


def test_games_that_the_computer_played_are_not_the_guests_and_next_game_brings_him_back(visit):
    ann, ben = dealt(visit, "Ann", "Ben")
    at_table(press(ann, "away", "Ben"))
    for _ in range(2):
        play_on([ann])
        next_game(ann)
    play_on([ann])
    assert history(ben) == [] and score(ann)["Ben"] == (0, 0) and len(history(ann)) == 3
    assert "does not count" in ben.reload().table.verdict
    play_on(next_game(ben, ann))
    assert len(history(ben)) == 1 and not history(ben)[0].game.made_for


def test_with_everybody_away_the_game_waits(visit):
    ann, ben = dealt(visit, "Ann", "Ben")
    press(ben, "away", "Ben")
    before = held_table(ann).value.match.game
    press(ann, "away", "Ann")
    assert held_table(at_table(ann)).value.match.game == before and history(ann) == []


def test_the_next_game_waits_for_a_guest_who_is_reading_his_review_and_tells_him(visit):
    ann, ben = users = at_position(dealt(visit, "Ann", "Ben"), hands=["6S 7S", "8S 9D"])
    play_on(users)
    ben.table.press("review")
    next_game(ann)
    assert "Game 1" in ann.table.title and ann.table.controls["deal"]["disabled"]
    ben.catch_up().follow("Ann is ready for the next game").table.press("deal")
    assert "Game 2" in ann.catch_up().table.title


def test_a_watcher_is_offered_a_place_in_the_queue_and_sits_down_between_games(visit):
    [ann] = dealt(visit, "Ann")
    ben = visit(f"{ann.address}&view=screen").follow("Wait for a seat")
    assert "Choose another" in ben.submit("name", name="ann").notices[0]
    assert "waiting for a seat" in ben.submit("name", name="Ben").table.text and not ben.table.cards(1)
    cat = visit(ann.address).submit("name", name="Cat")
    play_on([ann])
    assert "deal" in ben.catch_up().table.buttons and "deal" not in cat.catch_up().table.buttons
    in_menu(ann).choose("seats", 3)
    assert [seat_of(each) for each in next_game(ann, ben, cat)] == [0, 1, 2]


def test_a_player_takes_her_own_seat_from_a_second_device(visit):
    ann, ben = dealt(visit, "Ann", "Ben")
    hand, tablet = ben.table.cards(1), visit(ann.address)
    assert "I already have a seat" in tablet.submit("name", name="Ben").notices[0]
    in_menu(ben).follow("Play on another device").press("make-code")
    code = ben.blocks("Box", tag="p")[0]["blocks"][0]
    assert tablet.follow("I already have a seat").submit("code", code=code).table.cards(1) == hand


@pytest.mark.parametrize("address", ["", "play", "friends", "play?view=menu"])
def test_everybodys_open_tables_are_listed_with_whose_turn_it_is(visit, address):
    ann, ben = at_position(dealt(visit, "Ann", "Ben"), **LONG)
    ben.new_tab("start?as=better")
    assert ann.open(address).follow("Ann, Ben Your turn").table.scene["ask"]
    assert ben.open(address).follow("Ann, Ben Waiting for Ann").table.cards(1)
    ben.open("play").follow("Your own table").table.press("deal")
    ben.table.press("menu")
    assert "undo" in ben.follow("Back to the game").table.buttons


def test_a_series_ends_when_its_last_person_is_knocked_out(visit):
    ann, ben = dealt(visit, "Ann", "Ben", seats=4, elimination=True)
    give_up(ann)
    give_up(*next_game(ben))
    assert "(computer) wins the series" in in_menu(ann).notices[0]
    assert "3 Ben out in game 2" in ann.text and "4 Ann out in game 1" in ann.text
    assert len(next_game(ann, ben)[0].table.scene["felt"]["seats"]) == 4


def test_friends_have_the_tracker_the_rules_epaulettes_and_new_settings_but_undo_only_alone(visit):
    users = dealt(visit, "Ann", "Ben")
    ann, ben = at_position(users, rules={"epaulettes": True}, hands=["6S 6D", "7C 8C 9C"])
    ben.table.press("tracker")
    ann.table.play("attack 6S")
    assert ben.catch_up().table.scene["tracker"] and not ann.table.scene["tracker"]
    ann.send({"kind": "press", "id": "undo", "scene": ann.table.scene_id})
    ben.catch_up().table.play("beat 6S with 7C")
    assert ben.table.controls["rule"]["url"].endswith("epaulettes-true&rule=wrong_suit")
    ben.table.play("take")
    ann.catch_up().table.play("attack 6D")
    assert "2 epaulettes" in in_menu(ann).text
    ann.choose("preset", "most_tables")
    assert held_table(next_game(ann, ben)[0]).value.match.game.start.rules == PRESETS["most_tables"]
    press(give_up(ben), "free", "Ben")
    assert "undo" in next_game(ann)[0].table.buttons


def test_whoever_is_left_alone_cannot_undo_a_game_that_is_somebody_elses_too(visit):
    ann, _ = users = at_position(dealt(visit, "Ann", "Ben"), **LONG)
    play_on(users, moves=4)
    press(ann, "away", "Ben")
    press(ann, "free", "Ben")
    game = held_table(at_table(ann)).value.match.game
    assert "undo" not in ann.table.buttons
    ann.send({"kind": "press", "id": "undo", "scene": ann.table.scene_id})
    assert held_table(ann).value.match.game == game


def test_somebody_who_is_out_of_a_series_can_leave_during_its_next_game(visit):
    ann, ben, cat = dealt(visit, "Ann", "Ben", "Cat", seats=3, elimination=True)
    give_up(cat)
    next_game(ann, ben)
    press(cat, "free", "Cat")
    assert "Cat out in game 1 · has left" in in_menu(ann).text


def test_rules_for_fewer_than_are_seated_are_refused(visit):
    ann, *_ = sit_down(visit, *"ABCDE", seats=5)
    assert "4 players at most" in ann.catch_up().choose("switch-pack", 24).notices[0]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_whatever_people_do_the_table_can_go_on_and_results_are_their_own(visit, wait, monkeypatch, seed):
    rng = Random(seed)
    monkeypatch.setattr(storage, "RNG", Random(seed))
    settings = {
        "switch-pack": 24,
        "seats": rng.choice([2, 3, 4]),
        "clock": 30 * (seed % 2),
        "elimination": seed > 3,
    }
    [host] = dealt(visit, "Ann", **settings)
    address, users = (
        host.address,
        {"Ann": host} | {name: visit(host.address) for name in ("Ben", "Cat", "Dan")},
    )
    moved = {name: set() for name in users}  # the game and the index of each move that this person made

    def move(name):
        user, match = users[name].open(address), held_table(host).value.match
        if (
            not (user.blocks("CardTable") and user.table.scene["ask"])
            or seat_of(user) != match.game.position.turn
        ):
            return False
        stuck = len(match.game.moves) > 150
        user.table.play(
            rng.choice(legal_moves(match.game.position))
            if stuck
            else simple_move(match.game.view(seat_of(user)))
        )
        moved[name].add((match.key, len(match.game.moves)))
        return True

    def tap(name, *wanted):
        user = users[name].open(address)
        controls = user.table.controls if user.blocks("CardTable") else {}
        usable = [id for id in wanted if id in controls and not controls[id]["disabled"]]
        return bool(usable) and (user.table.press(usable[0]) or True)

    def stir(name):
        user = users[name].open(f"{address}&view=menu")
        if user.blocks("Form"):
            user.submit("name", name=name)
        elif ids := [
            each["id"] for each in user.blocks("Action Confirm") if each["id"] not in ("close", "rules-reset")
        ]:
            user.press(rng.choice(ids))

    for _ in range(70):
        name, dice = rng.choice([*users]), rng.random()
        if dice < 0.3:
            stir(name)
        elif dice < 0.4:
            wait(STALL_SECONDS + 1)
            tap(name, "go-on")
        elif dice < 0.6:
            tap(name, "deal", "back", "skip")
        else:
            table = held_table(host).value
            for _ in range(rng.randrange(12)):
                if not (table.playing and table.awaited and move(table.players[table.awaited[0]].name)):
                    break
                table = held_table(host).value

    # Everybody vanishes but one, who needs nobody's help to finish this game and play another.
    last = rng.choice([each.name for each in held_table(host).value.players if each.person])
    keys = {held_table(host).value.match.key}
    for _ in range(600):
        if len(keys) > 2:
            break
        if not (move(last) or tap(last, "back", "skip", "deal", "go-on")):
            wait(STALL_SECONDS + 1)
        keys.add(held_table(host).value.match.key)
    assert len(keys) > 2

    for name, user in users.items():
        saved = Learner(user.site.store, person_of(user)).games()
        records = {each.key: read_record(each.record) for each in saved}
        for key, record in records.items():
            assert {(key, index) for index in choices(record.game, record.seat)} <= moved[name]
            assert key in {game for game, _ in moved[name]}
        games, losses = score(host).get(name, (0, 0))
        assert games >= len(records) and losses >= sum(each.seat in each.losers for each in records.values())
