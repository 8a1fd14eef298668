"""A loss is no success, and every score is the same wherever it is shown."""

from tests.progress.attempts import LOSING_LINE, go_through
from trainer.course import Attempt, find
from trainer.language import say

GAME = find("ending-play-it").exercise


def test_a_lost_game_is_a_miss_and_leaves_the_step_to_do(learner):
    lost = go_through(learner, GAME, *LOSING_LINE)[-1]
    assert (lost.game.position.durak, lost.verdict.tone) == (0, "wrong")
    assert "durak" in say(lost.verdict.why, viewer=0)
    assert (learner.done, learner.profile().right) == (set(), 0)


def test_a_lost_game_can_be_played_again_and_won(learner):
    attempt = go_through(learner, GAME, *LOSING_LINE)[-1].restarted()
    assert (attempt.game, attempt.verdict, attempt.done) == (GAME.game, None, False)
    while not attempt.done:
        learner.record(attempt := attempt.answered(attempt.solution))
    assert (attempt.solved, attempt.clean, learner.done) == (True, False, {GAME.id})
    assert Attempt.replay(GAME, attempt.log) == attempt == attempt.restarted()
