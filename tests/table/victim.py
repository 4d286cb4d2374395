"""A game that claims until it is killed. Importing this loads what a game needs, once."""

import os

from voicegm.cli.commands import play  # noqa: F401
from voicegm.cli.main import main
from voicegm.cli.terminal import devices
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory

Judges("fr", Memory())


def claim_for_ever(home, out):
    os.environ["VOICEGM_HOME"] = str(home)
    os.dup2(os.open(out, os.O_WRONLY), 1)
    devices.standard_input = lambda: (f"Lola: pa{n} po{n}" for n in range(3000))
    main(["resume", "--typed", "--mute", "--json"])
