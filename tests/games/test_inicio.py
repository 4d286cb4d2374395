import pytest

from voicegm.games.base import GameOver, Refused
from voicegm.games.inicio import events, moves, rules
from voicegm.games.inicio.state import Layout, Setup, Word
from voicegm.words.deck import Card, built_in

PLAYERS = ("Lola", "Pedro", "Jack", "Bill")


def dealt(*variants, count=24, players=PLAYERS, cards=None, **options):
    cards = cards or tuple(Card(f"c{n}") for n in range(count))
    return rules.start(Setup(players, cards, (), variants, **options))[0]


def claim(state, player, *sources, triple=False):
    """A good claim on these piles, in words that have not been used."""
    texts = [f"p{len(state.used) + i}" for i in range(len(sources))]
    faces = [state.tops[source] for source in sources]
    words = tuple(Word(t, "p", (t,), (face,)) for t, face in zip(texts, faces, strict=True))
    return rules.play(state, moves.Claim(player, words, triple))


def test_our_deck_has_110_cards_of_which_20_are_opaque_in_piles_of_19_and_18():
    cards = built_in("fr").cards
    assert (sum(c.opaque for c in cards), sum(c.back is not None for c in cards)) == (20, 90)
    assert [len(pile) for pile in dealt(cards=cards).piles] == [19, 19, 18, 18, 18, 18]


def test_claimant_takes_both_cards():
    state, told = claim(dealt(), "Lola", 2, 1)
    assert told[0] == events.Claimed("Lola", ("p0", "p1"), (2, 1), None)
    assert state.scores["Lola"] == 2
    assert (state.tops[1], state.tops[2], state.tops[3]) == ("c6", "c7", "c2")


@pytest.mark.parametrize("piles", [(1, 4), (6, 3)])
def test_sides_also_take_a_card_from_another_pile(piles):
    state, _ = claim(dealt(), "Lola", *piles)
    assert not set(state.bonus.choices) & set(piles)
    assert rules.play(state, moves.TakeBonus(piles[0]))[1] == [Refused("Lola", "not_there")]
    assert rules.play(state, moves.TakeBonus(2))[0].scores["Lola"] == 3


def test_centre_pair_steals_a_card_and_one_choice_needs_no_question():
    state, _ = claim(dealt(), "Pedro", 1, 2)
    state, _ = claim(state, "Lola", 2, 5)
    assert (state.scores["Lola"], state.scores["Pedro"], state.bonus) == (3, 1, None)


def test_bonus_that_cannot_be_had_is_skipped():
    state, _ = claim(dealt(), "Lola", 2, 5)
    assert (state.scores["Lola"], state.bonus) == (2, None)


def test_default_bonus_is_the_largest_and_the_first_on_a_tie():
    state, _ = claim(dealt(), "Lola", 2, 3)
    assert claim(state, "Lola", 1, 4)[0].bonus.choices == (5, 6, 2, 3)


def test_bonus_comes_before_the_check_for_two_empty_piles():
    state, _ = claim(dealt(count=6), "Lola", 1, 4)
    assert not state.over
    state, told = rules.play(state, moves.TakeBonus(2))
    assert told[-1] == GameOver(("Lola",), {"Lola": 3, "Pedro": 0, "Jack": 0, "Bill": 0})


def test_triple_wins_at_once_whatever_the_scores():
    state, _ = claim(claim(dealt(), "Pedro", 1, 2)[0], "Pedro", 1, 2)
    assert claim(state, "Lola", 6, 4, 5, triple=True)[1][-1].winners == ("Lola",)


@pytest.mark.parametrize(
    ("piles", "triple", "reason"),
    [
        ((1, 2, 4), True, "not_aligned"),
        ((1, 2, 3), False, "two_words"),
        ((1, 2), True, "three_words"),
    ],
)
def test_triple_is_announced_and_aligned(piles, triple, reason):
    assert claim(dealt(), "Lola", *piles, triple=triple)[1][0].reason == reason


def test_words_that_fit_several_pairs_get_the_best_unless_the_piles_are_named():
    everywhere = tuple(f"c{n}" for n in range(6))
    words = tuple(Word(text, "p", (text,), everywhere) for text in ("a", "b"))
    assert rules.play(dealt(), moves.Claim("Lola", words))[1][0].special == "centre"
    assert rules.play(dealt(), moves.Claim("Lola", words, piles=(1, 6)))[1][0].piles == (1, 6)


def test_ties_share_the_win():
    state, _ = claim(dealt(count=12), "Lola", 1, 2)
    assert claim(state, "Jack", 1, 2)[1][-1].winners == ("Lola", "Jack")


def test_turning_over_shows_a_back_a_blank_or_the_next_card():
    cards = (Card("a", "b"), Card("hidden", opaque=True), *(Card(f"c{n}") for n in range(10)))
    state, told = rules.play(dealt(cards=cards), moves.TurnOver())
    assert told[-1].tops[:3] == ("b", events.BLANK, "c6")
    assert 2 not in state.tops
    assert rules.play(state, moves.TurnOver())[1][-1].tops[:3] == ("a", "hidden", "c0")


def test_seven_pairs_share_an_edge():
    state = dealt("adjacent")
    pairs = [(a, b) for a in range(1, 7) for b in range(a + 1, 7)]
    good = [p for p in pairs if not isinstance(claim(state, "Lola", *p)[1][0], Refused)]
    assert good == [(1, 2), (1, 4), (2, 3), (2, 5), (3, 6), (4, 5), (5, 6)]


def test_layout_is_data():
    state = dealt(layout=Layout(sides=((1, 2),)))
    assert claim(state, "Lola", 1, 2)[1][0].special == "sides"


def test_chiper_takes_the_top_of_a_score_pile_with_no_special():
    state, _ = claim(dealt("chiper"), "Pedro", 1, 2)
    state, told = claim(state, "Lola", "Pedro", 5)
    assert (told[0].piles, told[0].special) == (("Pedro", 5), None)
    assert (state.scores["Lola"], state.scores["Pedro"]) == (2, 1)


def test_rulebook_six_players_make_two_teams_of_three_who_count_together():
    state = dealt("teams", count=12, players=tuple("ABCDEF"))
    assert state.teams == (("A", "C", "E"), ("B", "D", "F"))
    state, _ = claim(claim(state, "A", 1, 2)[0], "B", 5, 6)
    assert claim(state, "C", 1, 2)[1][-1].winners == ("A", "C", "E")


def test_triple_wins_for_the_team():
    assert claim(dealt("teams"), "Bill", 1, 2, 3, triple=True)[1][-1].winners == ("Pedro", "Bill")


def test_team_does_not_rob_itself():
    state, _ = claim(dealt("teams"), "Jack", 1, 2)
    assert claim(state, "Lola", 2, 5)[0].scores == {"Lola": 2, "Pedro": 0, "Jack": 2, "Bill": 0}


def test_co_operation_has_no_specials_and_everyone_wins():
    state = dealt("coop", count=6)
    assert claim(state, "Lola", 1, 2, 3, triple=True)[1][0].reason == "no_specials"
    told = claim(state, "Lola", 1, 4)[1]
    assert (told[0].special, told[-1].winners) == (None, PLAYERS)


@pytest.mark.parametrize("literal", [False, True])
def test_refused_words_are_used_up_only_under_the_literal_rule(literal):
    words = (Word("miel", "m", ("miel",)), Word("mur", "m", ("mur",)))
    state, _ = rules.play(dealt(every_word_counts=literal), moves.Claim("Lola", words))
    assert state.used == (words if literal else ())
