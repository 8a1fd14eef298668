"""The five widgets that are one table each: what they do with a tap, and what they refuse."""

import pytest
from streamlit.testing.v1 import AppTest

import trainer
from tests.screens.answering import solve
from tests.screens.table_driver import Table
from tests.serving import TIMEOUT
from tests.widgets.reading import drawn
from trainer.course import Attempt, Watch
from trainer.engine import Game
from trainer.screens.events import read_event
from trainer.screens.settings import Settings
from trainer.screens.table.payload import payload
from trainer.widgets.activities import ExerciseSequence, FreeTable


class Player:
    """As much of a user as the test's `Table` needs, at an activity."""

    def __init__(self, activity):
        self.activity, self.table = activity, Table(self)

    def block(self, _):
        return {"scene": payload(self.activity.scene(Settings()), "en", Settings().style)}

    def send(self, event):
        self.activity = self.activity.after(read_event(event), Settings())


def run(call):
    script = f"import trainer\nimport streamlit as st\nfrom trainer import widgets\n{call}"
    return AppTest.from_string(script, default_timeout=TIMEOUT).run()


@pytest.mark.parametrize("lesson", trainer.lessons()[:12], ids=lambda lesson: lesson.id)
def test_a_lesson_is_walked_to_its_end(lesson):
    player = Player(ExerciseSequence.of(lesson.title, lesson.source.exercises))
    for step in lesson.exercises:
        if not isinstance(step.question, Watch):
            solve(player.table, Attempt.start(step))
        if isinstance(step.question, Watch) or step is not lesson.exercises[-1]:
            player.table.press("next")
    assert [attempt.solved for attempt in player.activity.started] == [True] * len(lesson.exercises)
    assert "is done" in player.table.text and "next" not in player.table.controls


def test_a_free_table_explains_an_illegal_try_and_takes_a_move_back():
    start = trainer.read_position("{trump: H, hands: [8S 7C, 9S 9D 6H]}")
    player = Player(FreeTable(Game.of(start), None))
    player.table.play("attack 8S")
    player.table.play("beat 8S with 9D")
    assert player.table.tone == "wrong" and "neither a spade nor a trump" in player.table.text
    player.table.play("beat 8S with 9S")
    assert player.activity.game.position == trainer.play(start, "attack 8S", "beat 8S with 9S")
    player.table.press("undo")
    assert player.activity.game.position == trainer.play(start, "attack 8S")
    player.table.press("again")
    assert player.activity.game.position == start


def test_with_a_seat_the_computer_answers_and_its_hand_is_not_sent():
    app = run("st.text(widgets.table('{trump: H, hands: [8S KC, 9S 9D 6H], deck: rest}', seat=1).turn)")
    assert app.text[0].value == "1"
    [data] = drawn(app, "embedded")
    assert sum(card in str(data["scene"]["felt"]) for card in ("8S", "KC")) == 1


def test_each_widget_draws_and_reports_where_it_stands():
    app = run(
        "st.text(widgets.exercise('beating-same-suit', lang='ru'))\n"
        "st.text(widgets.exercise('beating-same-suit', key='a__b'))\n"
        "st.text(widgets.lesson('ranking'))\n"
        "st.text(widgets.quiz(3))\n"
        "for plan in 'first-game', 'beating', trainer.lessons()[0], trainer.deal(seed=1): widgets.demo(plan)"
    )
    assert not app.exception
    assert [each.value.partition("(")[2] for each in app.text] == [
        *["solved=False, tries=0, hints=0)"] * 2,
        f"done=0, total={len(trainer.lessons()[1].exercises)})",
        "right=0, answered=0)",
    ]
    scenes = [data["scene"] for data in drawn(app, "embedded")]
    assert [scene["lang"] for scene in scenes] == ["ru", *["en"] * 7]
    assert not any(button["url"] for scene in scenes for button in scene["buttons"])
    assert [data["scene"] for data in drawn(app.run(), "embedded")] == scenes


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("exercise('beating-same-sute')", "Did you mean “beating-same-suit”"),
        ("lesson('nothing like it')", "There is no lesson with the id “nothing like it”."),
        ("demo('first-gaem')", "Did you mean “first-game”"),
        ("demo('{trump: H, hands: [6S, 6S]}')", "The 6♠ appears twice."),
        ("table('{trump: H, hands: [6S, 6S]}')", "The 6♠ appears twice."),
        ("table(trainer.deal(), seat=2)", "no seat 2"),
        ("quiz(0)", "from 1 to 50 questions, not 0"),
        ("quiz(lang='de')", "en, ru"),
        ("pages(lang='de')", "en, ru"),
    ],
)
def test_a_wrong_argument_is_named(call, said):
    assert said in run(f"widgets.{call}").exception[0].message
