"""The evening's requests: standings, other games, and who comes and goes."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.language.first_names import is_a_title

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots

_PLAIN = ("standings", "the_code", "another_game")
_CHANGES = ("joins", "leaves", "add_bot", "new_phone")
_AFTER_A_GAME = ("rematch", "another_game", "end_evening")


def wordings(book: Phrasebook, *, over: bool) -> list[str]:
    games = (f"{book.wordings('lets_play')[0]} {game.upper()}" for game in HOSTS)
    keys = (*_PLAIN, *_CHANGES, *((*_AFTER_A_GAME, *HOSTS) if over else ()))
    return [*games, *(wording for key in keys for wording in book.wordings(key))]


def exact(
    said: Said, book: Phrasebook, players: Collection[str], *, over: bool = False
) -> Action | None:
    """Take a request in its documented wording. `book` is the set-up's."""
    text = said.text
    if key := book.phrases(*_PLAIN, *(_AFTER_A_GAME if over else ())).match(text):
        return Action.of(said, "quit" if key == "end_evening" else key)
    opening, rest = book.phrases("lets_play").leading(text)
    if (opening or over) and (game := book.phrases(*HOSTS).match(rest)):
        return Action.of(said, "choose_game", game=game)
    game, rest = book.phrases(*HOSTS).leading(rest)
    if opening and game and (names := _company(rest, text.count(","), book)):
        return Action.of(said, "choose_game", game=game, names=names)
    *before, (key, _) = book.phrases(*_CHANGES).scan(text) or [(None, "")]
    name = " ".join(word for _, word in before)
    if (key == "add_bot" and not name) or (key == "joins" and book.phrases("bots_1").match(name)):
        return Action.of(said, "add_bot", bots=1)
    if key == "joins" and 1 <= len(before) <= 2 and name.istitle() and not said.spoken:
        return Action.of(said, key, names=(name,))
    seated = any(name.casefold() == player.casefold() for player in players)
    if key in ("leaves", "new_phone") and (seated or (len(before) == 1 and name.istitle())):
        return Action.of(said, key, players=(name,))
    return None


def _company(text: str, commas: int, book: Phrasebook) -> tuple[str, ...]:
    """Take "avec" and nothing but names, each with its capital, where none may be a double one."""
    with_, rest = book.phrases("with").leading(text)
    pieces = book.phrases("and").scan(rest)
    names = tuple(word for key, word in pieces if not key)
    bare = not commas and not any(is_a_title(name, book.lang) for name in names)
    parted = bare or len(names) == len(pieces) - len(names) + commas + 1
    return names if with_ and parted and all(name.istitle() for name in names) else ()


def fill(
    intent: str, slots: "Slots", current: str | None, *, over: bool = False
) -> dict[str, Any] | None:
    """Give the fields of an intent about games or people. `current` is the game in hand."""
    found = slots.names()
    names, players = tuple(name.text for name in found), slots.players()
    doubt = {} if all(name.known for name in found) else {"sure": False}
    match intent:
        case "choose_game" | "another_game" | "rematch":
            game = slots.game()
            if game == "other" or (game is None and intent == "another_game" and over):
                left = set(HOSTS) - (slots.mentioned_games() or {current or ""})
                game = left.pop() if len(left) == 1 else None
            if game is None and intent != "rematch":
                return {"intent": "another_game"} if current else None
            game = game or current
            variants = slots.variants(HOSTS[game].variants) if game in HOSTS else ()
            fields = {
                "names": names,
                "players": players,
                "bots": slots.bots(),
                "variants": variants,
            }
            again = intent == "rematch" and game == current
            return {"intent": "rematch" if again else "choose_game", "game": game, **fields}
        case "joins" | "players" | "players_done":
            bots = slots.bots()
            return {"names": names, "bots": bots, **doubt} if names or bots else None
        case "leaves":
            return {"players": who} if (who := players or slots.players(1)) else None
        case "rename":
            who = slots.players(1)
            names = tuple(name for name in names if name not in who)
            return {"players": who, "names": names[-1:], **doubt} if who and names else None
        case "add_bot":
            return {"bots": slots.bots() or 1}
    return {}
