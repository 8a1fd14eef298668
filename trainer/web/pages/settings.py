"""/settings: the language, the look of the cards, and house rules."""

from trainer.art import cards_svg
from trainer.engine import Message, read_cards
from trainer.web import shell
from trainer.web.house_rules import edit_house_rules
from trainer.web.school import school
from trainer.web.shell import kit


def show() -> None:
    now = shell.settings()
    kit.heading(Message("shell-route-settings"))
    tiles = [kit.route_tile("progress", "progress")]
    if nickname := school().nickname(shell.learner()):
        tiles.append(kit.Tile(nickname, shell.link("join", who=1), Message("class-not-you"), icon="people"))
    kit.tiles(tiles)
    kit.choice(
        Message("shell-language"),
        {"en": "English", "ru": "Русский"},
        now.lang,
        "language",
        lambda lang: shell.set_settings(lang=lang),
    )

    kit.section(Message("shell-cards"))
    sample = read_cards("JC QD KS AH")
    kit.picture(cards_svg(sample, now.style), Message("shell-sample", cards=sample), width=320)
    kit.choice(
        Message("shell-indices"),
        {None: Message("shell-indices-follow"), "latin": "J Q K A", "russian": "В Д К Т"},
        now.chosen_indices,
        "indices",
        lambda indices: shell.set_settings(indices=indices),
    )
    kit.choice(
        Message("shell-colours"),
        {False: Message("shell-colours-two"), True: Message("shell-colours-four")},
        now.four_colour,
        "colours",
        lambda four: shell.set_settings(four_colour=four),
    )

    kit.section(Message("shell-your-table"), Message("shell-your-table-about"))
    edit_house_rules()
