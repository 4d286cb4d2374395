"""`voicegm booklets`: a page for each seat, on which every number gives a role."""

import secrets
from argparse import Namespace

from fpdf import FPDF

from voicegm.cli.common import names, report, settings
from voicegm.dialogue.linq import booklets
from voicegm.dialogue.linq.booklets import Series
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.games.base import check_players
from voicegm.games.linq.dealing import cast
from voicegm.games.linq.rules import SEATS
from voicegm.printing import pdfs
from voicegm.session import equipment
from voicegm.words.packs import read_pack

_ROWS = 34
_LEFT, _TOP, _COLUMN, _ROW = 14.0, 42.0, 61.0, 6.6  # millimetres: it fits both A4 and Letter


def run(args: Namespace) -> None:
    config, given = settings(args), args.players.strip()
    count = int(given[:3]) if given.isascii() and given.isdigit() else len(names(given))
    check_players("LINQ", [""] * count, SEATS)
    judges = equipment.judges(config.lang)
    own = read_pack(config.words.passwords, (), judges.form).passwords
    seed = 1000 + secrets.randbelow(9000) if args.seed is None else args.seed
    series = booklets.make(seed, config.lang, max(4, count), [*(own or judges.families.passwords)])
    pdf, book = pdfs.blank(), Phrasebook(config.lang, "linq")
    for seat in range(1, series.seats + 1):
        _page(pdf, book, series, seat)
    pdfs.save(pdf, args.out)
    booklets.keep(series)
    fields = {"file": str(args.out), "series": seed, "seats": series.seats}
    text = (
        f"{args.out}: series {seed}, a page for each of {series.seats} seats. "
        "Print them one-sided, hand them out unread, and play LINQ with --variant booklets."
    )
    report(args, fields, text)


def _page(pdf: FPDF, book: Phrasebook, series: Series, seat: int) -> None:
    pdf.add_page()
    pdf.set_font("Helvetica", "B", 18)
    pdf.text(
        _LEFT, 20, book.text("booklet_title", number=seat, seats=series.seats, series=series.seed)
    )
    pdf.set_font("Helvetica", size=10)
    pdf.set_xy(_LEFT - 1, 24)
    how = book.text("booklet_how")
    if seat == series.seats == 4:
        how += " " + book.text("booklet_spare")
    pdf.multi_cell(3 * _COLUMN, 5, how, align="L")
    for number, password in enumerate(series.passwords):
        spies, hints = cast(range(1, series.seats + 1), series.seed, number)
        if seat in spies:
            role = password.upper()
        else:
            role = book.text(
                "booklet_hint" if hints else "booklet_innocent", number=hints.get(seat)
            )
        column, row = divmod(number, _ROWS)
        x, y = _LEFT + column * _COLUMN, _TOP + row * _ROW
        pdf.set_font("Helvetica", "B", 10)
        pdf.text(x, y, f"{number:2}")
        pdf.set_font("Helvetica", size=10 if len(role) < 30 else 7)
        pdf.text(x + 7, y, pdfs.writable(role))
