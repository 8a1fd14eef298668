"""What makes the learned evaluation and the middlegame puzzles. It needs a C compiler; users never run it."""
