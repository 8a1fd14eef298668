"""The six folk-tale animals that sit at the table, each in a circle 40 across."""

from trainer.art.shapes import INK, PAPER, dots, patch, pen


def _disc(colour: str) -> str:
    return patch(dots(20, (20, 20)), colour)


def _eyes(y: float, apart: float = 4.5) -> str:
    return patch(dots(1.5, (20 - apart, y), (20 + apart, y)), INK)


_HARE = (
    _disc("#8fc3e8")
    + patch("M13 19C7 1 19-2 19 17H21C21-2 33 1 27 19C36 31 27 36 20 36S4 31 13 19Z", PAPER)
    + pen("M14.5 7l1.3 9M25.5 7l-1.3 9", "#f2a5a5", 2)
    + _eyes(24)
    + patch("M18 27h4l-2 2.5Z", "#e0707a")
    + pen("M17 31q2 1 3-1.5q1 2.5 3 1.5", width=0.8)
)
_FOX = (
    _disc("#ffe9b8")
    + patch("M8 6l9 7h6l9-7l1 14l2 4L20 35L5 24l2-4Z", "#e8742a")
    + patch("M10 10l4 4l-4 3ZM30 10l-4 4l4 3Z", "#6b3313")
    + patch("M5 24q11-2 15 9q4-11 15-9Q29 33 20 35Q11 33 5 24Z", PAPER)
    + _eyes(21.5, 5.5)
    + patch(dots(2, (20, 32)), INK)
)
_BEAR = (
    _disc("#cfe6b0")
    + patch(dots(5, (10.5, 12), (29.5, 12)) + dots(13, (20, 22)), "#85532d")
    + patch(dots(2.3, (10.3, 11.5), (29.7, 11.5)) + dots(6, (20, 27)), "#e3bd8e")
    + _eyes(19, 5)
    + patch("M17 24.5q3-2 6 0q-1 3-3 3t-3-3Z", INK)
    + pen("M17.5 29.5q2.5 2 5 0", width=0.9)
)
_OWL = (
    _disc("#d9c9f0")
    + patch("M8 7l7 4q5-1.5 10 0l7-4v15C32 40 8 40 8 22Z", "#7a6248")
    + patch(dots(6, (14.5, 19), (25.5, 19)), PAPER)
    + patch(dots(3.6, (14.7, 19), (25.3, 19)) + "M17.5 23h5L20 29Z", "#f2b531")
    + patch(dots(2, (14.7, 19), (25.3, 19)), INK)
    + pen("M13 29l2 2l2-2M23 29l2 2l2-2", "#e3cfae")
)
_WOLF = (
    _disc("#c4e4e2")
    + patch("M10 4l7 8h6l7-8l2 15l3 6l-5 1l1 3l-6 1l-5 6l-5-6l-6-1l1-3l-5-1l3-6Z", "#69737f")
    + patch("M11.5 9l3 4l-3.5 2ZM28.5 9l-3 4l3.5 2ZM18 21h4l3 9q-5 9-10 0Z", "#e6eaee")
    + patch(dots(2.4, (14.5, 20), (25.5, 20)), "#f5d558")
    + _eyes(20, 5.5)
    + patch("M17.3 28.5h5.4q0 3.5-2.7 3.5t-2.7-3.5Z", INK)
)
_HEDGEHOG = (
    _disc("#fbd3c4")
    + patch(
        "M20 3l3 5l5-3l.5 5.5l5.5-.5l-2 5.5l5 2.5l-4 3.5l3 4.5l-5 1l0 5H9l0-5l-5-1l3-4.5L3 18l5-2.5"
        "L6 10l5.5.5L12 5l5 3Z",
        "#5a4636",
    )
    + patch("M20 18C14 11 8 19 11 27Q14 34 20 36Q26 34 29 27C32 19 26 11 20 18Z", "#f3d9b1")
    + _eyes(24, 4.2)
    + patch(dots(2.2, (20, 31)), INK)
)

AVATARS = (_HARE, _FOX, _BEAR, _OWL, _WOLF, _HEDGEHOG)
