from dataclasses import replace

import pytest

from voicegm.errors import VoicegmError
from voicegm.games.base import GameOver, Refused
from voicegm.games.linq import events, rules
from voicegm.games.linq.moves import GiveWord, NameSpies, RuleOnFamily, TellPassword, Vote
from voicegm.games.linq.state import SPARE, Setup

NAMES = ("Alexia", "Lola", "Pedro", "Jack", "Bill", "Peggy", "Mo", "Zoé")


def dealt(count=5, spies=("Lola", "Pedro"), **options):
    state, _ = rules.start(Setup(NAMES[:count], 1, ("chaise", "marteau"), **options))
    return replace(state, round=replace(state.round, order=NAMES[:count], spies=frozenset(spies)))


def to_the_vote(state, families=None):
    while player := state.round.speaker:
        family = (families or {}).get(player, "no")
        state, _ = rules.play(state, GiveWord(player, f"mot-{player}", family=family))
    return state


def vote(state, **votes):
    """Whoever is not given names themself, which no innocent can be right to do."""
    for player in state.setup.players:
        other = next(p for p in state.setup.seats if p != player and p not in state.round.spies)
        state, told = rules.play(state, Vote(player, votes.get(player, (player, other))))
    return state, told


def scored(told):
    (event,) = (event for event in told if isinstance(event, events.RoundScored))
    return event.outcome, {player: n for player, n in event.points.items() if n}


SPIES = ("Lola", "Pedro")
FOUND_EACH_OTHER = {"Lola": SPIES, "Pedro": SPIES}


def test_rulebook_innocent_who_finds_both_spies_scores_alone():
    _, told = vote(to_the_vote(dealt()), **FOUND_EACH_OTHER, Jack=SPIES)
    assert scored(told) == ("unmasked", {"Jack": 2})


def test_rulebook_finding_one_spy_does_not_stop_the_spies():
    _, told = vote(to_the_vote(dealt()), **FOUND_EACH_OTHER, Jack=("Lola", "Bill"))
    assert scored(told) == ("spies", {"Lola": 2, "Pedro": 2})


def test_rulebook_one_spy_finding_the_other_is_not_enough():
    _, told = vote(to_the_vote(dealt()), Lola=SPIES)
    assert scored(told) == ("jammed", {"Alexia": 1, "Jack": 1, "Bill": 1})


def test_rulebook_six_players_hold_two_spies_with_one_password_and_no_hint():
    _, told = rules.start(Setup(NAMES[:6], 4, ("marteau",)))
    roles = [event for event in told if isinstance(event, events.Role)]
    assert sorted(role.to for role in roles) == sorted(NAMES[:6])
    assert [role.password for role in roles if role.spy] == ["marteau", "marteau"]
    assert {(role.password, role.hint) for role in roles if not role.spy} == {(None, None)}


@pytest.mark.parametrize("count", [7, 8])
@pytest.mark.parametrize("seed", range(10))
def test_rulebook_at_seven_or_eight_each_innocent_learns_of_another(count, seed):
    state, told = rules.start(Setup(NAMES[:count], seed, ("marteau",)))
    for role in (event for event in told if isinstance(event, events.Role)):
        others = set(NAMES[:count]) - state.round.spies - {role.to}
        assert role.hint is None if role.spy else role.hint in others


def test_rulebook_lone_spy_who_names_the_spare_booklet_has_found_their_partner():
    state = to_the_vote(dealt(3, spies=("Lola", SPARE)))
    _, told = vote(state, Lola=("Lola", SPARE))
    assert scored(told) == ("spies", {"Lola": 2})


def test_rulebook_innocent_can_unmask_a_player_and_the_spare_booklet():
    state = to_the_vote(dealt(3, spies=("Lola", SPARE)))
    _, told = vote(state, Lola=("Lola", SPARE), Pedro=("Lola", SPARE))
    assert scored(told) == ("unmasked", {"Pedro": 2})


def test_spare_booklet_never_scores():
    _, told = vote(to_the_vote(dealt(3)))
    assert scored(told) == ("jammed", {"Alexia": 1})


def test_everyone_at_the_target_shares_the_win_even_with_unequal_scores():
    state = to_the_vote(dealt())
    state = replace(state, scores=state.scores | {"Lola": 2, "Pedro": 1, "Jack": 2})
    _, told = vote(state, **FOUND_EACH_OTHER)
    assert [e.winners for e in told if isinstance(e, GameOver)] == [("Lola", "Pedro")]


def test_first_player_and_chief_change_each_round():
    state, _ = rules.start(Setup(NAMES[:5], 1, ("a", "b"), chiefs=("dangereux", "animal")))
    after, _ = vote(to_the_vote(state))
    assert after.round.order[0] == state.round.order[1]
    assert (state.round.chief, after.round.chief) == ("dangereux", "animal")
    assert after.round.password == "b"


def test_spies_family_word_stands_until_the_reveal_and_then_costs_the_round():
    _, told = vote(to_the_vote(dealt(), {"Lola": "yes"}), **FOUND_EACH_OTHER)
    assert Refused("Lola", "family", ("mot-Lola",)) in told
    assert scored(told)[0] == "jammed"


def test_innocents_family_word_is_no_fault():
    _, told = vote(to_the_vote(dealt(), {"Jack": "yes"}), **FOUND_EACH_OTHER)
    assert scored(told)[0] == "spies"


@pytest.mark.parametrize(("same", "outcome"), [(True, "jammed"), (False, "spies")])
def test_doubtful_family_word_waits_for_the_table(same, outcome):
    state, _ = vote(to_the_vote(dealt(), {"Lola": "unsure"}), **FOUND_EACH_OTHER)
    assert state.phase == "ruling"
    assert scored(rules.play(state, RuleOnFamily("mot-Lola", same))[1])[0] == outcome


def test_strict_family_deals_the_round_again_at_once():
    state, _ = rules.play(dealt(strict_family=True), GiveWord("Alexia", "pied"))
    after, told = rules.play(state, GiveWord("Lola", "chaises", family="yes"))
    assert told[0] == Refused("Lola", "family", ("chaises",))
    assert (after.round.number, after.round.password, after.round.clues) == (1, "marteau", ())
    assert not rules.can_undo(state, after)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (GiveWord("Lola", "a b", one_word=False, on_theme=False), "not_your_turn"),
        (GiveWord("Alexia", "a b", one_word=False, on_theme=False), "not_one_word"),
        (GiveWord("Alexia", "fleur", on_theme=False), "theme"),
        (Vote("Alexia", SPIES), "not_voting"),
    ],
)
def test_first_reason_that_applies_is_given(move, reason):
    assert rules.play(dealt(), move)[1][0].reason == reason


@pytest.mark.parametrize("seats", [("Lola",), ("Lola", "Lola"), ("Lola", SPARE), NAMES[:3]])
def test_a_vote_is_two_different_seats(seats):
    assert rules.play(to_the_vote(dealt()), Vote("Jack", seats))[1][0].reason == "two_seats"


def test_with_booklets_roles_are_collected_after_the_vote():
    state, told = rules.start(Setup(NAMES[:5], 1, (), box=True))
    assert 0 <= told[0].drawn <= 99
    assert not any(isinstance(event, events.Role) for event in told)
    state, _ = vote(to_the_vote(state), **FOUND_EACH_OTHER)
    state, _ = rules.play(state, NameSpies(SPIES))
    _, told = rules.play(state, TellPassword("chaise", ("no",) * 10))
    assert scored(told) == ("spies", {"Lola": 2, "Pedro": 2})


@pytest.mark.parametrize("players", [NAMES[:2], (*NAMES, "Neuf")])
def test_three_to_eight_play(players):
    with pytest.raises(VoicegmError, match="3 to 8"):
        rules.start(Setup(players, 1, ("a",)))
