"""From what was said to the evening's requests: standings, other games, who comes and goes."""

from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.phrasebook import Phrasebook

_PLAIN = ("standings", "the_code", "another_game")
_CHANGES = ("joins", "leaves", "add_bot", "new_phone")


def wordings(book: Phrasebook) -> list[str]:
    games = (f"{book.wordings('lets_play')[0]} {game.upper()}" for game in HOSTS)
    return [*games, *(wording for key in (*_PLAIN, *_CHANGES) for wording in book.wordings(key))]


def request(said: Said, book: Phrasebook) -> Action | None:
    """Understand a request that can come at any time. `book` is the set-up's."""
    if intent := book.phrases(*_PLAIN).match(said.text):
        return Action.of(said, intent)
    opening, rest = book.phrases("lets_play").leading(said.text)
    game, rest = book.phrases(*HOSTS).leading(rest)
    if opening and game:
        _, names = book.phrases("with").leading(rest)
        return Action.of(said, "choose_game", game=game, names=(names,) if names != rest else ())
    *before, (key, _) = book.phrases(*_CHANGES).scan(said.text) or [(None, "")]
    name = " ".join(word for _, word in before)
    if (key == "add_bot" and not name) or (key == "joins" and book.phrases("bots_1").match(name)):
        return Action.of(said, "add_bot", bots=1)
    if key == "joins" and 1 <= len(before) <= 2:
        return Action.of(said, key, names=(name[0].upper() + name[1:],))
    if key in ("leaves", "new_phone") and 1 <= len(before) <= 3:
        return Action.of(said, key, players=(name,))
    return None


def after_the_game(said: Said, book: Phrasebook) -> Action | None:
    """Understand an answer to the offer of a rematch, other than yes and no."""
    if key := book.phrases("rematch", "another_game", "end_evening").leading(said.text)[0]:
        return Action.of(said, "quit" if key == "end_evening" else key)
    if game := book.phrases(*HOSTS).leading(said.text)[0]:
        return Action.of(said, "choose_game", game=game)
    return None
