"""A deck as a PDF to print on both sides and cut out."""

import codecs
import io
import warnings
from collections.abc import Callable
from itertools import product
from pathlib import Path

from fpdf import FPDF
from PIL import ExifTags, Image, ImageOps

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.printing import pdfs
from voicegm.words import pictures
from voicegm.words.deck import Deck, Face

_COLUMNS, _ROWS = 3, 4
_CARD, _MARGIN = 62.0, 5.0  # millimetres: the sheet fits both A4 and Letter
_INNER = _CARD - 2 * _MARGIN
_PIXELS = 800  # across a picture, which is 390 to the inch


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
            image = _for_paper(picture.content)
            pdf.image(image, x + _MARGIN, y + _MARGIN, _INNER, _INNER, keep_aspect_ratio=True)
            return
    except Exception:  # a missing file, or any of the ways in which an image can be unreadable
        fault = pictures.fault(face, folder or Path()) or (
            f"card {face.id}: the picture '{face.picture}' cannot be read: it is damaged, "
            "or in a format that is not supported (save it as JPEG or PNG)"
        )
        warn(f"{fault}; its name is printed")
    pdf.set_font("Helvetica", size=14)
    pdf.set_xy(x + _MARGIN, y + _CARD / 3)
    pdf.multi_cell(_INNER, 7, pdfs.writable(face.name[:90]), align="C")


def _for_paper(content: bytes) -> io.BytesIO:
    """Turn a photo upright, and scale it down to what a printer can show."""
    if (text := content.removeprefix(codecs.BOM_UTF8).lstrip()).startswith(b"<"):
        return io.BytesIO(text if text.startswith(b"<?xml") else b'<?xml version="1.0"?>' + text)
    with warnings.catch_warnings(action="ignore"):  # about the size of a phone's largest photos
        image: Image.Image = Image.open(io.BytesIO(content))
    if max(image.size) <= _PIXELS and image.getexif().get(ExifTags.Base.Orientation, 1) == 1:
        return io.BytesIO(content)
    image.draft(None, (_PIXELS, _PIXELS))  # a JPEG is then decoded small, which is much faster
    mode, kind = ("RGBA", "PNG") if image.has_transparency_data else ("RGB", "JPEG")
    image = ImageOps.exif_transpose(image).convert(mode)
    image.thumbnail((_PIXELS, _PIXELS))
    image.save(smaller := io.BytesIO(), kind, quality=90)
    return smaller
