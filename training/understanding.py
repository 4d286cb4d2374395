"""`python -m training.understanding [LANG]...`: trains the networks that ship in `models/`.

A game does the same by itself when the example lines have changed. This spares users the wait.
"""

import sys

from voicegm.config import LANGUAGES
from voicegm.dialogue.understanding.learnt import store, training
from voicegm.dialogue.understanding.marks import marker

if __name__ == "__main__":
    for lang in sys.argv[1:] or LANGUAGES:
        store.shipped(lang).write_bytes(training.train(marker(lang), store.stamp(lang)).to_bytes())
