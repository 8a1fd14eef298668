"""Tables of figures. On a phone a grid scrolls sideways, and a report keeps only its main columns."""

from collections.abc import Iterable

from trainer.language import Words
from trainer.screens.blocks import Box, Content
from trainer.screens.layout import box, section


def scores(
    title: Words,
    head: Iterable[Content],
    rows: Iterable[Box],
    line: Words | None = None,
    kind: str = "dt-grid",
) -> list[Content]:
    columns = box("tr", *(box("th", words, scope="col") for words in head))
    table = box("table", box("thead", columns), box("tbody", *rows))
    return [
        section(title, line),
        box(f".dt-scores.{kind}", table, tabindex="0", role="region", aria_label=title),
    ]


def score_row(name: Content, *cells: Content) -> Box:
    drawn = (cell if isinstance(cell, Box) and cell.tag == "td" else box("td", cell) for cell in cells)
    return box("tr", box("th", box("bdi", name), scope="row"), *drawn)


def percent_cell(percent: int | None) -> Box:
    if percent is None:
        return box("td", "—")
    return box(
        "td.dt-weak" if percent < 50 else "td.dt-shaky" if percent < 80 else "td.dt-secure", f"{percent}%"
    )
