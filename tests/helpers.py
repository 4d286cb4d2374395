from dataclasses import dataclass

import numpy as np
import soundfile

# Dealt unshuffled, the first six lie on piles 1 to 6, the next six under them, and so on.
ROWS = [
    ("bee", "abeille insecte pattes antennes tête ailes"),
    ("apple", "pomme fruit feuille tige rouge"),
    ("door", "porte poignée bois serrure"),
    ("boat", "bateau voile mât ancre"),
    ("lighthouse", "phare tour lumière rocher"),
    ("bucket", "seau anse métal"),
    ("cat", "chat moustache queue oreille"),
    ("horse", "cheval crinière sabot œil"),
    ("drum", "tambour baguette orange"),
    ("moon", "lune croissant jaune"),
    ("star", "étoile branche jaune"),
    ("elephant", "éléphant trompe défense"),
    *((f"under{n}", f"dessous{n}") for n in range(1, 7)),
]


@dataclass
class Run:
    code: int
    out: str
    err: str
    events: list

    def all(self, name):
        return [event for event in self.events if event["event"] == name]

    def last(self, name):
        return self.all(name)[-1]

    def of(self, name, field):
        return [event[field] for event in self.all(name)]

    @property
    def reasons(self):
        return self.of("refused", "reason")

    @property
    def warnings(self):
        return [line for line in self.err.splitlines() if line.startswith("voicegm: ")]

    @property
    def public_text(self):
        return " ".join(event.get("text", "") for event in self.events if event["to"] is None)

    def assert_refused(self, *causes):
        assert self.code == 2
        assert len(self.err.splitlines()) == 1
        assert self.out == ""
        for cause in causes:
            assert cause in self.err


def record(path, clips, moves, *, inside=0.15, between=2.5):
    """A recording in which each move is a few clips, said in a row."""
    parts = [np.zeros(8000)]
    for move in moves:
        for word in move.split():
            parts += [soundfile.read(clips[word])[0], np.zeros(int(16000 * inside))]
        parts.append(np.zeros(int(16000 * between)))
    soundfile.write(path, np.concatenate(parts), 16000)
    return path
