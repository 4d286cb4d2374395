"""How well bots play, through the real table. docs/bots.md gives the method.

python -m benchmarks.bots [--lang en] [--rounds 500] [--thesaurus FILE] [--inicio]
"""

import argparse
import math
import statistics
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

from voicegm.bots.associations import Associations
from voicegm.bots.bot import Speed
from voicegm.bots.company import Company
from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.actions import Action
from voicegm.dialogue.host import Choice
from voicegm.dialogue.talk import Line
from voicegm.language.spelling import plain
from voicegm.session import equipment
from voicegm.table import journal
from voicegm.table.table import Table
from voicegm.words.deck import built_in
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory

NAMES = ("Robin", "Ada", "Hugo", "Lola", "Pedro", "Jack", "Nina", "Omar")
OUTCOMES = ("unmasked", "spies", "jammed")
_ROUNDS = 20  # in one game
_STEP, _PATIENCE = 0.5, 120.0  # seconds


@contextmanager
def seated(
    choice: Choice, judges: Judges, bots: Sequence[str], speed: Speed = "normal", **changes: object
) -> Iterator[tuple[Table, Company, list[Line]]]:
    setup = replace(hosts.set_up(choice, judges, Config(lang=judges.lang)), **changes)
    company, lines = Company(choice.game, setup, bots, speed, judges, choice.seed), []
    with tempfile.TemporaryDirectory() as folder:
        saved = journal.create(choice.game, judges.lang, setup, Path(folder))
        table = Table(saved, judges, lambda line: (lines.append(line), company.tell(line)))
        try:
            table.game.open(resumed=False)
            yield table, company, lines
        finally:
            table.close()


def linq(
    judges: Judges,
    players: int,
    rounds: int,
    variants: tuple[str, ...] = (),
    outside: Mapping[str, Sequence[str]] | None = None,
    first_seed: int = 0,
    guests: int | None = None,
) -> Counter[str]:
    """So many `guests`, or all, give `outside` clues, listed by password. Bots vote for them."""
    counts: Counter[str] = Counter()
    for game in range(math.ceil(rounds / _ROUNDS)):
        seed = first_seed + game
        choice = Choice("linq", NAMES[:players], seed, variants, seeded=True)
        changes: dict[str, object] = {"target": 10 * _ROUNDS}
        if outside:
            changes["passwords"] = tuple(Random(seed).sample(sorted(outside), _ROUNDS))
        with seated(choice, judges, choice.players, **changes) as (table, company, lines):
            while table.game.state.round.number <= min(_ROUNDS, rounds - game * _ROUNDS):
                current = table.game.state.round
                if outside and current.speaker in choice.players[:guests]:
                    said = [_outside_word(table, outside, seed)]
                elif not (said := company.tick(math.inf)):
                    raise RuntimeError(f"the bots are stuck after {lines[-1]}")
                for action in said:
                    table.act(action)
            counts += _count(lines, judges)
    return counts


def _outside_word(table: Table, clues: Mapping[str, Sequence[str]], seed: int) -> Action:
    current = table.game.state.round
    player = current.speaker
    chance = Random(f"{seed} {current.number} {player}")
    password = current.password if player in current.spies else chance.choice(sorted(clues))
    word = chance.sample(clues[password], 2)[len(current.clues) // len(current.order)]
    return Action("clue", (word,), author=player, named=True)


def _count(lines: Sequence[Line], judges: Judges) -> Counter[str]:
    counts: Counter[str] = Counter()
    words: list[Mapping[str, str]] = []
    lists = Associations(judges.lang, None)
    for line in lines:
        fields = line.fields
        if line.event == "word":
            words.append(fields)
        elif line.event == "reveal":
            spies, votes = fields["spies"], fields["votes"]
            given = (word["word"] for word in words if word["player"] in spies)
            verdicts = (judges.family(fields["password"], word).answer for word in given)
            counts["forbidden"] += sum(verdict != "no" for verdict in verdicts)
            meant = (word["word"] for word in words if word["player"] in spies)
            links = lists.around(fields["password"])
            counts.update(("far", "linked")[plain(word) in links] for word in meant)
            counts["found"] += all(votes[spy] == spies for spy in spies if spy in votes)
            counts["rounds"] += 1
            words = []
        elif line.event == "round_scored":
            counts[fields["outcome"]] += 1
        elif line.event in ("refused", "question"):
            counts[line.event] += 1
    return counts


def race(table: Table, company: Company) -> None:
    """Until the game is over. Someone has the cards turned when asked, or after a long wait."""
    state, since = table.game.state, 0.0
    for _ in range(100_000):
        if table.game.timeline.over:
            return
        if table.game.state is not state:
            state, since = table.game.state, table.game.clock
        if table.game.question and table.game.question.about == "stuck":
            table.read(table.book.wordings("yes")[0])
        elif table.game.clock - since > _PATIENCE:
            table.read(table.book.wording_of("stuck"))
        table.tick(_STEP, quiet=True)
        for action in company.tick(_STEP):
            table.act(action)
    raise RuntimeError("the game does not end")


def inicio(judges: Judges, speed: Speed, games: int, first_seed: int = 0) -> str:
    waits, counts = [], Counter[object]()
    for seed in range(first_seed, first_seed + games):
        choice = Choice("inicio", NAMES[:2], seed)
        with seated(choice, judges, NAMES[:1], speed) as (table, company, lines):
            race(table, company)
            claims = [line.fields for line in lines if line.event == "claim"]
            waits.append(table.game.clock / len(claims))
            counts.update(line.event for line in lines)
            counts.update(claim["special"] for claim in claims)
    return (
        f"{speed:7} {games} games, {counts['claim']} claims, {counts['refused']} refused, "
        f"{counts['triple']} triples, {counts['turned_over']} times stuck, "
        f"{statistics.mean(waits):.0f} s a claim"
    )


def thesaurus(path: Path, judges: Judges) -> dict[str, list[str]]:
    """From a MyThes file: each password's everyday one-word entries that a spy may give."""
    raw = path.read_bytes()
    entries: dict[str, list[str]] = {}
    head = ""
    for line in raw.decode(raw.split(maxsplit=1)[0].decode()).splitlines()[1:]:
        first, *rest = line.split("|")
        if len(rest) == 1 and rest[0].isdigit():
            head = first
        else:
            entries.setdefault(head, []).extend(word.partition(" (")[0] for word in rest)

    everyday = {
        head: [word for word in words if judges.dictionary.per_million(word) >= 1]
        for head, words in entries.items()
        if head in judges.families.passwords
    }
    return _unknown_to_bots(everyday, judges)


def cards(judges: Judges) -> dict[str, list[str]]:
    """From our deck: what is seen on, or brought to mind by, a password that has a card."""
    faces = built_in(judges.lang).faces
    entries = {face.words[0]: [*face.words[1:8], *face.absent[:8]] for face in faces}
    return _unknown_to_bots(entries, judges)


def _unknown_to_bots(entries: Mapping[str, list[str]], judges: Judges) -> dict[str, list[str]]:
    """Keep the legal clues that no list of the bots links with their password."""
    lists = Associations(judges.lang, None)

    def usable(password: str, word: str) -> bool:
        return (
            word.isalpha()
            and word not in judges.dictionary.fillers
            and judges.dictionary.lemmas(word).isdisjoint(lists.around(password))
            and judges.family(password, word).answer == "no"
        )

    passwords = judges.families.passwords
    clues = {p: sorted({w for w in entries.get(p, ()) if usable(p, w)}) for p in passwords}
    return {password: words for password, words in clues.items() if len(words) >= 2}


def _report(label: str, players: int, counts: Counter[str]) -> None:
    rounds = counts["rounds"]
    # Three players have a spare seat: it is a spy in half the rounds, and one guess is then enough.
    chance = (1 / 3 + 1 / 9) / 2 if players == 3 else 1 / (players - 1) ** 2
    shares = "  ".join(f"{key} {counts[key] / rounds:4.0%}" for key in OUTCOMES)
    linked = counts["linked"] / (counts["linked"] + counts["far"])
    print(
        f"{label:32} {players} players  {rounds} rounds  found {counts['found'] / rounds:4.0%} "
        f"(chance {chance:3.0%})  {shares}  linked {linked:4.0%}  forbidden {counts['forbidden']}  "
        f"refused {counts['refused']}  questions {counts['question']}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="fr", choices=("fr", "en"))
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--thesaurus", type=Path, help="a MyThes .dat file, for outside clues")
    parser.add_argument("--inicio", action="store_true", help="measure INICIO instead")
    args = parser.parse_args()
    bare, helped = Judges(args.lang, Memory()), equipment.judges(args.lang, Memory())
    if args.inicio:
        for speed in ("slow", "normal", "fast"):
            print(inicio(bare, speed, 30), flush=True)
        return
    for label, judges in [*[("vectors", helped)] * bool(helped.meaning), ("no vectors", bare)]:
        for players in (3, 5, 8):
            _report(label, players, linq(judges, players, args.rounds))
        _report(f"{label}, chiefs", 5, linq(judges, 5, args.rounds, ("chef",)))
        sources = {"cards": cards(judges)}
        sources |= {"thesaurus": thesaurus(args.thesaurus, judges)} if args.thesaurus else {}
        for (source, outside), guests in product(sources.items(), (2, 5)):
            counts = linq(judges, 5, args.rounds, outside=outside, guests=guests)
            _report(f"{label}, {source} ({len(outside)}) x{guests}", 5, counts)


if __name__ == "__main__":
    main()
