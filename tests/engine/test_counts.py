from pathlib import Path

import pytest
import yaml

from trainer.engine import advance, legal_moves, read_position

CASES = yaml.safe_load((Path(__file__).parents[1] / "cases/counts.yaml").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_move_tree_has_the_known_size_at_every_depth(case):
    level = [read_position({key: value for key, value in case.items() if key != "counts"})]
    for expected in case["counts"]:
        level = [advance(position, move) for position in level for move in legal_moves(position)]
        assert len(level) == expected
