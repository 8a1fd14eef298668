"""The court cards and the back, after Russian folk painting.

A court is the upper half of a figure on a card 100 by 140, dressed in its suit's colour (`currentColor`).
"""

from trainer.art.shapes import INK, PAPER, dots, inked, patch, pen

GOLD = "#f2bd42"
SKIN = "#ffe0c2"
BLUSH = "#f4a08c"
BERRY = "#b3202c"
SKY = "#3f7fc4"
LEAF = "#3d8f55"
CHESTNUT = "#8a5127"

_ROBE = inked("M22 70C24 58 33 53 44 50H60C71 53 76 58 78 70Z", "currentColor")
_FACE = (
    inked("M42 30H62V38C62 52 42 52 42 38Z", SKIN)
    + patch(dots(2.1, (45.6, 41), (58.4, 41)), BLUSH)
    + patch(dots(1.2, (47.7, 36.8), (56.3, 36.8)), INK)
    + pen("M45.5 34.2q2-1.3 4-.3M58.5 34.2q-2-1.3-4-.3M52 38v3h-1", width=0.7)
)
_SMILE = pen("M49.5 44q2.5 2 5 0", BERRY, 1.2)

# A young guardsman in a fur-trimmed cap, with a poleaxe.
_JACK = (
    inked("M79 9h2.4V70H79Z", CHESTNUT)
    + inked("M81.4 20L84 5C95 14 95 32 83 42L85 30H81.4Z", "#d5dde5")
    + _ROBE
    + inked("M46 46H58V70H46Z", PAPER)
    + pen("M42 57H62M42 61.5H62M42 66H62", GOLD, 2.2)
    + inked("M40 44L52 51L64 44L63 53L52 54L41 53Z", GOLD)
    + inked("M41 29C36 36 37 43 42 45H62C67 43 68 36 63 29Z", CHESTNUT)
    + _FACE
    + _SMILE
    + inked("M41 26C42 12 58 7 67 14C71 17 72 22 70 26C67 24 65 21 63 20V26Z", "currentColor")
    + inked("M44 25C37 20 36 12 39 6C45 11 47 18 46 25Z", SKY)
    + inked("M41 24H63C67 24 67 31.5 63 31.5H41C37 31.5 37 24 41 24Z", "#d9b27c")
    + pen("M43 26.5v2.5M47.5 26.5v2.5M52 26.5v2.5M56.5 26.5v2.5M61 26.5v2.5", CHESTNUT)
    + inked(dots(3.6, (79.5, 60)), SKIN)
)

# A lady in a pearled kokoshnik, with a plait and a flower.
_QUEEN = (
    inked("M37 36C34 46 31 52 28 60H76C73 52 70 46 67 36Z", "#e4eef8")
    + inked("M22 70C24 58 34 54 45 52H59C70 54 76 58 78 70Z", PAPER)
    + inked("M36 70L38 54L43 52.5L45 61H59L61 52.5L66 54L68 70Z", "currentColor")
    + pen("M45 63.5H59M52 64V69", GOLD, 2.4)
    + inked("M48 46H56V52C56 57 48 57 48 52Z", SKIN)
    + patch(dots(1.3, (46.5, 54), (48.7, 56.4), (52, 57.4), (55.3, 56.4), (57.5, 54)), BERRY)
    + inked("M38 41C24 24 42 15 52 5C62 15 80 24 66 41Z", GOLD)
    + patch("M40 37C30 25 44 18 52 10C60 18 74 25 64 37Z", "currentColor")
    + patch(dots(1.4, (39.5, 29), (42, 23.5), (46.5, 19.5), (57.5, 19.5), (62, 23.5), (64.5, 29)), PAPER)
    + patch("M52 14l2.8 4.5L52 23l-2.8-4.5Z", GOLD)
    + _FACE
    + patch("M49.3 44q1.4-1.2 2.7-.4q1.3-.8 2.7.4q-2.7 3.2-5.4 0Z", BERRY)
    + inked("M41 38C38 21 66 21 63 38C61 33 55 32 52 28.5C49 32 43 33 41 38Z", "#e0a23c")
    + inked(dots(2.9, (40.5, 43), (38.8, 48), (37, 53), (35.4, 58), (34, 63)), "#e0a23c")
    + pen("M75 62Q82 50 83 36", LEAF, 1.5)
    + inked("M80.5 50C83 44 88 43 92 44C90 49 85 52 80.5 50Z", LEAF)
    + inked(dots(3.8, (83, 25), (88.2, 28.8), (86.2, 35), (79.8, 35), (77.8, 28.8)), "#e0483e")
    + inked(dots(3, (83, 30.5)), GOLD)
    + inked(dots(3.3, (75, 62)), SKIN)
)

# A bearded tsar in a crown, with a sceptre.
_KING = (
    inked("M80 24h2.6V66H80Z", GOLD)
    + inked("M81.3 8l3 5l-3 5l-3-5Z" + dots(5, (81.3, 22)), GOLD)
    + patch(dots(2, (81.3, 22)), BERRY)
    + _ROBE
    + inked("M30 56.5Q36 51 44 49H60Q68 51 73 56.5C66 73 38 73 30 56.5Z", GOLD)
    + patch(dots(1.9, (36.5, 57.5), (42.5, 63), (61, 63), (66.7, 57.5)), SKY)
    + inked("M41 29C35 36 35 45 39 50H65C69 45 69 36 63 29Z", "#eceff1")
    + _FACE
    + inked("M41.5 39C44 44 48 43 52 42C56 43 60 44 62.5 39C66 52 59 60 52 66C45 60 38 52 41.5 39Z", PAPER)
    + pen("M45 47Q50 47 52 43Q54 47 59 47M48 52l1 5M52 52v8M56 52l-1 5", width=0.7)
    + pen("M50.3 48h3.4", BERRY, 1.3)
    + inked("M42 26C42 11 62 11 62 26Z", "currentColor")
    + inked("M39.5 27L36 12L45 20L52 8L59 20L68 12L64.5 27Z", GOLD)
    + inked(dots(2, (36, 11), (52, 7), (68, 11)), PAPER)
    + patch(dots(2, (52, 20.5)), BERRY)
    + inked("M41 25.5H63C66.5 25.5 66.5 31.5 63 31.5H41C37.5 31.5 37.5 25.5 41 25.5Z", PAPER)
    + pen("M43 27.7v1.6M49 27.7v1.6M55 27.7v1.6M61 27.7v1.6", width=1.3)
    + inked(dots(3.6, (80.5, 60)), SKIN)
)

COURTS = {"J": _JACK, "Q": _QUEEN, "K": _KING}

BELT = inked("M22 67.5H78V72.5H22Z", GOLD) + patch(dots(1.2, *((x, 70) for x in range(26, 78, 8))), BERRY)

WREATH = pen("M50 33L76 70L50 107L24 70Z", GOLD, 1.4) + patch(dots(2.4, (50, 33), (50, 107)), GOLD)


def _lozenges(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(
        f"M{x} {y - radius}l{radius} {radius}l-{radius} {radius}l-{radius}-{radius}Z" for x, y in centres
    )


# A cross-stitch towel pattern: the eight-pointed star between rows of lozenges.
BACK = (
    '<rect x="5" y="5" width="90" height="130" rx="5" fill="#9c1f2b"/>'
    + pen("M10 10H90V130H10Z", GOLD, 1.2)
    + patch(_lozenges(6, *((x, y) for x in (22, 36, 50, 64, 78) for y in (22, 118))), "#f7e6c4")
    + patch(_lozenges(3.5, *((x, y) for x in (22, 36, 64, 78) for y in (36, 104))), GOLD)
    + pen("M50 34L86 70L50 106L14 70Z", GOLD, 1.6)
    + patch("M50 60l9-9v10h10l-9 9l9 9h-10v10l-9-9l-9 9v-10h-10l9-9l-9-9h10v-10Z", "#f7e6c4")
    + patch(_lozenges(5, (50, 70)), "#9c1f2b")
)
