"""What the tests play with. The words and names are some of which there are real recordings."""

import re

CARDS = ["papillon", "pingouin", "pyramide", "pélican", "prison", "poussin"]
PLAYERS = ["Dauphin", "Pigeon", "Gorille"]
PASSWORD = "marteau"
CLUES = ["banane", "tigre", "fourchette", "violon", "champignon", "crevette"]


def piles(text):
    return {int(n): card for n, card in re.findall(r"Pile (\d) : (\w+)", text)}


def whose_turn(text):
    return re.findall("|".join(PLAYERS), text)[-1]


def others(player):
    return [other for other in PLAYERS if other != player]
