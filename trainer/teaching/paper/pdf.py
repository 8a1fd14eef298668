"""Drawings as the pages of a PDF, with text that can be searched and copied."""

from collections.abc import Sequence
from io import BytesIO

from fpdf import FPDF

from trainer.language import Lang
from trainer.teaching.paper.drawing import A4, FONTS, Drawing


def write_pdf(pages: Sequence[Drawing], lang: Lang) -> bytes:
    """The first line of the first page is the document's title."""
    pdf = FPDF(format=A4)
    pdf.set_auto_page_break(False)
    pdf.set_title(pages[0].lines[0].text)
    pdf.set_creator("Durak Trainer")
    pdf.set_lang(lang)
    for bold, path in FONTS.items():
        pdf.add_font("paper", "B" if bold else "", path)
    for page in pages:
        pdf.add_page()
        pdf.image(BytesIO(page.art().encode()), 0, 0, page.width, page.height)
        for x, y, text, font in page.lines:
            pdf.set_font("paper", "B" if font.bold else "", font.size)
            pdf.text(x, y, text)
    return bytes(pdf.output())
