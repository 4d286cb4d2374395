"""Serves one box game over standard input, with only the public interface, so any release can."""

import json
import sys

import voicegm

name, variants, players = json.loads(input())
with voicegm.start(name, players, variants=variants, seed=1) as game:
    print(json.dumps(game.events), flush=True)
    for request in sys.stdin:
        way, what = json.loads(request)
        print(json.dumps(getattr(game, way)(what)), flush=True)
