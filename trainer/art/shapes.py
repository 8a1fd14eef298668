"""Suits and index characters as paths, so that no picture of a card depends on a font."""

INK = "#1d2025"
PAPER = "#fffdf7"

# Each suit fills a square of side 20 around the origin.
SUITS = {
    "S": "M0-10C2-6 9-2.5 9 2.5C9 7 3.5 8.2 1 4.7Q1.3 8.3 3.6 10H-3.6Q-1.3 8.3-1 4.7"
    "C-3.5 8.2-9 7-9 2.5C-9-2.5-2-6 0-10Z",
    "H": "M0 10C-2.5 5.5-9.5 1-9.5-4.2C-9.5-10.5-1.8-11.2 0-5.2"
    "C1.8-11.2 9.5-10.5 9.5-4.2C9.5 1 2.5 5.5 0 10Z",
    "D": "M0-10.5Q3.6-4.6 8.4 0Q3.6 4.6 0 10.5Q-3.6 4.6-8.4 0Q-3.6-4.6 0-10.5Z",
    "C": "M0-10C4.6-10 6-5 2.4-1.8C6-4 9.8-1.8 9.8 2C9.8 7 3.2 8 .9 3.6Q1.1 8.2 3.6 10"
    "H-3.6Q-1.1 8.2-.9 3.6C-3.2 8-9.8 7-9.8 2C-9.8-1.8-6-4-2.4-1.8C-6-5-4.6-10 0-10Z",
}

# Each index is the centre line of a thick pen, in a box 16 wide and 24 high.
INDICES = {
    "2": "M1 6C1-2 15-2 15 6.5C15 13 2 17 1 24H15",
    "3": "M2 0H14L7 9.5C18 9 17.5 24 7.5 24Q3 24 1 21",
    "4": "M12 24V0L0 17H16",
    "5": "M14 0H3L2 11C9 6.5 15 10 15 16C15 25 5 26 1 21",
    "6": "M12 0C5 1 1 8 1 16.5C1 26.5 15 26.5 15 16.5C15 8 3 7.5 1 16",
    "7": "M1 0H15Q7 11 5.5 24",
    "8": "M8 11C0 10 0 0 8 0C16 0 16 10 8 11C-1.5 12-1.5 24 8 24C17.5 24 17.5 12 8 11Z",
    "9": "M4 24C11 23 15 16 15 7.5C15-2.5 1-2.5 1 7.5C1 16 13 16.5 15 8",
    "10": "M-2 2.5L.5 0V24M7.5 6C7.5-2 18 -2 18 6V18C18 26 7.5 26 7.5 18Z",
    "J": "M7 0H14V17C14 26 2 26.5 2 18",
    "Q": "M.5 8C.5-2.7 15.5-2.7 15.5 8V15C15.5 26 .5 26 .5 15ZM9 17L17 25.5",
    "K": "M2 0V24M15 0L2 14M7 10L15.5 24",
    "A": "M0 24L8 0L16 24M3 17H13",
    "В": "M2 11H8C16 11 16 0 8 0H2V24H8.5C17.5 24 17.5 11 8 11",
    "Д": "M-1 25.5V20.5H17V25.5M1.5 20.5Q5 14 5 0H14V20.5",
    "К": "M2 0V24M15 0L6 11.5L15.5 24M2 11.5H6",
    "Т": "M0 0H16M8 0V24",
}


def suit_shape(letter: str) -> str:
    return f'<path d="{SUITS[letter]}" fill="currentColor"/>'


def index_shape(label: str) -> str:
    return pen(INDICES[label], "currentColor", 4.4)


def pen(path: str, colour: str = INK, width: float = 1) -> str:
    """A line with round ends."""
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def patch(path: str, colour: str) -> str:
    """An area of flat colour."""
    return f'<path d="{path}" fill="{colour}"/>'


def inked(path: str, colour: str) -> str:
    """An area of colour with an outline, which keeps it legible in black and white."""
    return f'<path d="{path}" fill="{colour}" stroke="{INK}" stroke-width=".8" stroke-linejoin="round"/>'


def dots(radius: float, *centres: tuple[float, float]) -> str:
    """The path of some equal circles."""
    arc = f"a{radius:g} {radius:g} 0 1 0 "
    return "".join(f"M{x - radius:g} {y:g}{arc}{2 * radius:g} 0{arc}{-2 * radius:g} 0Z" for x, y in centres)
