"""The real command, in which a game that is given no seed always gets the same one."""

import secrets
import sys

from voicegm.cli.main import main

if __name__ == "__main__":
    secrets.randbits = lambda _: 1
    sys.exit(main())
