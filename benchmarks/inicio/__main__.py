"""docs/measurements.md gives the method.

python -m benchmarks.inicio races [--games 200] [--first-seed 1000]
python -m benchmarks.inicio speech [--games 5]
"""

import argparse
from contextlib import closing

from benchmarks.inicio import speech
from benchmarks.inicio.races import races, summary
from voicegm.session import equipment
from voicegm.voice.speech import USUAL_PACE
from voicegm.voice.synthesiser import Synthesiser
from voicegm.words.memory import Memory

_WAYS = (
    ("shuffled, a triple wins", (), False),
    ("a triple wins", (), True),
    ("triple-cards", ("triple-cards",), True),
    ("no-triple", ("no-triple",), True),
    ("short", ("short", "triple-cards"), True),
    ("gentle", ("gentle",), True),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=("races", "speech"))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=1000)
    args = parser.parse_args()
    judges = equipment.judges("fr", Memory())
    seeds = range(args.first_seed, args.first_seed + args.games)
    if args.subject == "races":
        for label, variants, dealer in _WAYS:
            print(summary(label, [*races(judges, variants, seeds, dealer=dealer)]), flush=True)
        return
    with closing(Synthesiser("fr", rate=USUAL_PACE)) as voice:
        print(*speech.measure([*races(judges, ("triple-cards",), seeds)], judges, voice), sep="\n")


if __name__ == "__main__":
    main()
