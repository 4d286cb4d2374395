"""What the printed deck and the booklets share."""

import logging
from pathlib import Path

from fpdf import FPDF

from voicegm.errors import VoicegmError
from voicegm.system.printable import printable

_ENCODING = "windows-1252"  # all that a PDF's built-in fonts can write


def blank() -> FPDF:
    logging.getLogger("fpdf").setLevel(logging.ERROR)
    pdf = FPDF(format="A4")
    pdf.core_fonts_encoding = _ENCODING
    pdf.set_auto_page_break(False)
    return pdf


def writable(text: str) -> str:
    return printable(text).encode(_ENCODING, "replace").decode(_ENCODING)


def save(pdf: FPDF, out: Path) -> None:
    try:
        out.write_bytes(pdf.output())
    except OSError as error:
        raise VoicegmError(f"cannot write {out}: {error.strerror}") from error
