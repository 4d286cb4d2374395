"""Serves one box game over standard input, through the public interface alone."""

import json
import sys

import voicegm

name, variants, players = json.loads(input())
with voicegm.start(name, players, variants=variants, seed=1) as game:
    print(json.dumps(game.events), flush=True)
    for request in sys.stdin:
        way, what = json.loads(request)
        print(json.dumps(getattr(game, way)(what)), flush=True)
