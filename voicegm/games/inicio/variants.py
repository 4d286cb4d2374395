"""The ways to play INICIO, and which of them go together."""

from collections.abc import Collection

VARIANTS: tuple[str, ...] = (
    "coop",
    "chiper",
    "adjacent",
    "second-letter",
    "teams",
    "box",
    "printed",
    "turns",
    "hidden",
    "short",
    "gentle",
    "triple-cards",
    "triple-wins",
    "no-triple",
)
TRIPLES = ("triple-cards", "triple-wins", "no-triple")  # with none of these, a triple wins

_EXCLUSIVE = {
    "chiper_in_coop": {"coop", "chiper"},
    "teams_in_coop": {"coop", "teams"},
    "box_and_printed": {"box", "printed"},
    "hidden_real_cards": {"hidden", "box"},
    "hidden_printed_cards": {"hidden", "printed"},
}
ALTERNATIVES = (TRIPLES, *(tuple(sorted(pair)) for pair in _EXCLUSIVE.values()))


def conflict(variants: Collection[str], players: int) -> str | None:
    """Give the code of the reason why these variants cannot be played, if there is one."""
    if "teams" in variants and players % 2:
        return "uneven_teams"
    if len(set(TRIPLES) & set(variants)) > 1:
        return "two_triple_rules"
    return next((code for code, pair in _EXCLUSIVE.items() if pair <= set(variants)), None)


def usual(variants: Collection[str]) -> tuple[str, ...]:
    """Give what is added to these variants where the players were only asked what they like."""
    settled = {*TRIPLES, "coop", "gentle", "box"}
    return ("triple-cards",) if settled.isdisjoint(variants) else ()
