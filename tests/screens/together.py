"""What the tests of tables with several people share."""

from dataclasses import replace
from urllib.parse import parse_qs

from trainer.engine import read_game
from trainer.store import devices
from trainer.strategy import simple_move


def person_of(user):
    return user.site.store.read(devices.present, user.browser_id)


def held_table(user):
    """The table that this user is at, hidden cards and all, as the server keeps it."""
    school, params = user.site.school, parse_qs(user.address.partition("?")[2])
    if "table" in params:
        return school.tables.get(params["table"][0])
    tournament = school.tournaments.get(school.rooms.get(params["room"][0]).state.tournament).value
    tables = [school.class_tables.get(each.table) for each in tournament.pairings_of(person_of(user))]
    return max(tables, key=lambda each: each.value.playing)


def seat_of(user):
    return held_table(user).value.seat_of(person_of(user))


def play_on(users, moves=2000):
    """Those who sit at one table play as the simple bot does, to the end or for so many moves."""
    for count in range(moves):
        table = held_table(users[0]).value
        if not table.playing:
            break
        game, turn = table.match.game, table.match.game.position.turn
        user = next(user for user in users if seat_of(user) == turn)
        circling = count > 300 and game.position.defending and count % 7 == 0
        user.catch_up().table.play("take" if circling else simple_move(game.view(turn)))
    else:
        assert moves < 2000, "the game does not end"
    for user in users:
        user.catch_up()


def sit_down(visit, *names, lang="en", **settings):
    host = visit("friends", lang=lang).submit("name", name=names[0])
    for id, value in settings.items():
        host.choose(id, value)
    return [host, *(visit(host.address, lang=lang).submit("name", name=name) for name in names[1:])]


def dealt(visit, *names, **settings):
    host, *_ = users = sit_down(visit, *names, **settings)
    host.catch_up().press("deal-")
    return [user.catch_up() for user in users]


def at_position(users, **position):
    """The table of these users, with a game of the test's choosing."""
    kept, game = held_table(users[0]), read_game({"trump": "H", **position})
    match = replace(kept.value.match, game=game, news_from=0, redeals=None)
    users[0].site.school.tables.put(kept, replace(kept.value, match=match))
    return [user.catch_up() for user in users]
