"""A deck as a PDF to print on both sides and cut out."""

import io
from collections.abc import Callable
from itertools import product
from pathlib import Path

from fpdf import FPDF

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.printing import pdfs
from voicegm.words import pictures
from voicegm.words.deck import Deck, Face

_COLUMNS, _ROWS = 3, 4
_CARD, _MARGIN = 62.0, 5.0  # millimetres: the sheet fits both A4 and Letter
_INNER = _CARD - 2 * _MARGIN


def print_deck(
    deck: Deck, folder: Path | None, out: Path, lang: str, warn: Callable[[str], None]
) -> int:
    """Write a deck as a PDF, and count its pages. A user's pictures are looked for in `folder`."""
    pdf, faces = pdfs.blank(), {face.id: face for face in deck.faces}
    credit = Phrasebook(lang, "inicio").text("printed_credit")
    left, top = (pdf.w - _COLUMNS * _CARD) / 2, (pdf.h - _ROWS * _CARD) / 2
    for start, back in product(range(0, len(deck.cards), _COLUMNS * _ROWS), (False, True)):
        pdf.add_page()
        pdf.set_font("Helvetica", size=7)
        pdf.text(left, top - 3, credit)
        for i, card in enumerate(deck.cards[start : start + _COLUMNS * _ROWS]):
            row, column = divmod(i, _COLUMNS)
            # A sheet turned on its long edge is mirrored left to right.
            x, y = left + (_COLUMNS - 1 - column if back else column) * _CARD, top + row * _CARD
            if back and card.opaque:
                pdf.set_fill_color(90)
                pdf.rect(x + _MARGIN, y + _MARGIN, _INNER, _INNER, style="F")
            elif face := faces.get(card.back or "" if back else card.front):
                _draw(pdf, face, folder, x, y, warn)
            if not back:  # on one side only, since printers shift the other a little
                pdf.set_draw_color(170)
                pdf.rect(x, y, _CARD, _CARD)
    pdfs.save(pdf, out)
    return pdf.pages_count


def _draw(
    pdf: FPDF, face: Face, folder: Path | None, x: float, y: float, warn: Callable[[str], None]
) -> None:
    try:
        if picture := pictures.read(face, folder):
            pdf.image(
                io.BytesIO(picture.content),
                x + _MARGIN,
                y + _MARGIN,
                _INNER,
                _INNER,
                keep_aspect_ratio=True,
            )
            return
    except Exception:  # a missing file, or any of the ways in which an image can be unreadable
        warn(f"card {face.id}: the picture '{face.picture}' cannot be read; its name is printed")
    pdf.set_font("Helvetica", size=14)
    pdf.set_xy(x + _MARGIN, y + _CARD / 3)
    pdf.multi_cell(_INNER, 7, pdfs.writable(face.name[:90]), align="C")
