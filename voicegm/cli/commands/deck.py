"""`voicegm deck print` and `voicegm deck check`."""

import statistics
from argparse import Namespace

from voicegm.cli.common import report, settings, warn
from voicegm.dialogue.inicio.survey import survey
from voicegm.session import equipment
from voicegm.words import pictures
from voicegm.words.deck_file import chosen_deck

_THIN = 10  # words


def run(args: Namespace) -> None:
    config = settings(args)
    judges, path = equipment.judges(config.lang), config.words.deck
    deck = chosen_deck(path, judges.dictionary)
    if args.action == "print":
        from voicegm.printing.deck_pdf import print_deck

        pages = print_deck(deck, path.parent if path else None, args.out, config.lang, warn)
        fields = {"file": str(args.out), "cards": len(deck.cards), "pages": pages}
        text = f"{args.out}: {pages} pages. Print them double-sided, turning on the long edge."
        report(args, fields, text)
        return
    for fault in pictures.faults(deck.faces, path.parent) if path else ():
        warn(fault)
    sizes = {face.id: len(face.words) for face in deck.faces}
    thin = {card: size for card, size in sizes.items() if size < _THIN}
    median, odds = statistics.median(sizes.values()), survey(deck, judges, config)
    lines = [
        f"{len(deck.cards)} cards, {len(sizes)} faces, {median:g} words on the median face",
        f"thin faces (under {_THIN} words): "
        + (", ".join(f"{card} ({size})" for card, size in thin.items()) or "none"),
        f"of {odds.tables} random tables, {odds.no_pair:.1%} have no pair "
        f"and {odds.triple:.1%} have a triple",
    ]
    counts = {"cards": len(deck.cards), "faces": len(sizes), "median_words": median, "thin": thin}
    report(args, counts | odds._asdict(), "\n".join(lines))
