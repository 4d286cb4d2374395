"""Bots, at the real table."""

import gc
import math
import types
from dataclasses import replace

import pytest

from benchmarks.bots import NAMES, OUTCOMES, cards, linq, race, seated
from tests import parts
from voicegm.bots.associations import Associations, written
from voicegm.bots.characters import character
from voicegm.bots.company import Company
from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.linq.chiefs import chiefs
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.language.spelling import plain
from voicegm.session import equipment
from voicegm.words.deck import built_in
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory

FOUR = NAMES[:4]


def game(name, players=FOUR, *variants, seed=1):
    return Choice(name, players, seed, variants, seeded=True)


def company(choice, judges, bots=("Robin",), speed="normal", **changes):
    setup = replace(hosts.set_up(choice, judges, Config()), **changes)
    return Company(choice.game, setup, bots, speed, judges, choice.seed)


def play_turns(table, bots):
    while said := bots.tick(math.inf):
        for action in said:
            table.act(action)


def line(event, to=None, **fields):
    return Line(event, fields=fields, to=to)


def vote(judges, words, password=None, hint=None, seed=1):
    """Robin's, on resuming a round in which the others gave these words."""
    bots = company(game("linq", ("Robin", *words), seed=seed), judges, speed="fast")
    bots.tell(line("role", "Robin", password=password, hint=hint))
    bots.tell(line("voting", words={player: given.split() for player, given in words.items()}))
    (said,) = bots.tick(math.inf)
    return " et ".join(said.players)


@pytest.mark.parametrize(("lang", "fewest"), [("fr", 8), ("en", 6)])
def test_every_password_has_clues_that_a_spy_may_give(lang, fewest):
    judges = Judges(lang, Memory())
    assert set(written(lang)) == set(judges.families.passwords)
    for password, clues in written(lang).items():
        assert len(set(clues)) >= fewest, password
        for clue in (*clues, *written(lang, "oblique")[password]):
            assert judges.family(password, clue).answer == "no", (password, clue)
            assert judges.one_word(clue).answer == "yes", clue
            assert not judges.dictionary.is_offensive(clue)


def test_spies_find_each_other_well_above_chance_with_no_forbidden_word(judges):
    counts = linq(judges, 5, 40)
    assert counts["found"] >= 20  # chance would give 2 or 3
    assert (counts["rounds"], counts["forbidden"], counts["refused"]) == (40, 0, 0)


def test_each_outcome_comes_with_clues_from_outside_the_bots_lists(judges):
    counts = linq(judges, 5, 60, outside=cards(judges), guests=2)
    assert min(counts[outcome] for outcome in OUTCOMES) >= 0.15 * counts["rounds"]


def next_word(judges, password, said, seed, chief=None):
    """Robin's, after these words of the form "Ada:miel"."""
    bots = company(game("linq", seed=seed), judges)
    bots.tell(line("round", chief=chief))
    bots.tell(line("role", "Robin", password=password, hint=None))
    for player, word in (each.split(":") for each in said.split()):
        bots.tell(line("word", player=player, word=word))
    bots.tell(line("turn", player="Robin"))
    return bots.tick(math.inf)[0].words[0]


def test_a_spy_starts_obliquely_and_speaks_plainer_when_no_partner_shows(judges):
    first = {next_word(judges, "moulin", "", seed) for seed in range(6)}
    assert len(first) > 1 and first <= set(written("fr", "oblique")["moulin"])
    second = next_word(judges, "moulin", "Robin:Daudet Ada:requin Hugo:violon Lola:neige", 0)
    assert second in written("fr")["moulin"][2:]


def test_a_spy_answers_the_word_of_a_likely_partner(judges):
    assert next_word(judges, "moulin", "Ada:violon Hugo:farine", 0) == "pain"
    assert next_word(judges, "moulin", "Ada:violon Hugo:rivière", 0) == "eau"


def test_an_innocent_mostly_bluffs_on_a_word_already_said(judges):
    closeness = Associations("fr", None).closeness
    words = [next_word(judges, None, "Ada:miel", seed) for seed in range(10)]
    assert "miel" not in words and sum(closeness(word, "miel") >= 0.4 for word in words) >= 7


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_password_has_two_linked_clues_for_nearly_every_letter_chief(lang):
    judges, lists = Judges(lang, Memory()), Associations(lang, None)
    for chief in filter(lambda chief: chief.form, chiefs(lang).values()):
        fitting = (
            sum(chief.allows(word, judges) == "yes" for word in lists.around(password))
            for password in lists.clues
        )
        assert sum(count < 2 for count in fitting) <= len(lists.clues) // 50, chief.name


@pytest.mark.parametrize("chief", ["lettre-p", "lettre-c", "voyelle", "sans-e", "long", "court"])
def test_under_a_letter_chief_a_spys_word_is_linked_with_its_password(judges, chief):
    for password in ("moulin", "girafe"):
        word = next_word(judges, password, "", 0, chief)
        assert plain(word) in Associations("fr", None).around(password)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_bots_have_characters_whose_gestures_do_not_depend_on_the_deal(lang):
    judges = Judges(lang, Memory())
    names = tuple(hosts.set_up_book(lang).wordings("bot_names"))
    assert len({character(name, lang) for name in names}) == len(names)

    def banter(seed):
        with seated(game("linq", names, seed=seed), judges, names) as (table, bots, lines):
            table.game.host.attendance.bots.update(names)
            while table.game.state.round.number == 1:
                for action in bots.tick(math.inf):
                    table.act(action)
        end = [li.event for li in lines].index("reveal")
        spies = lines[end].fields["spies"]
        before, after = (
            [li for li in p if li.event == "banter"] for p in (lines[:end], lines[end:])
        )
        assert after[0].fields["player"] in spies
        return spies, {li.text for li in before[: len(names) - 1]}, len(before)

    (spies, gestures, count), (other_spies, others, other_count) = map(banter, (1, 2))
    assert spies != other_spies and count == other_count < 12
    assert len(gestures | others) <= len(names)  # each bot has one introduction, spy or not


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_bots_obey_every_chief_and_raise_no_question(lang):
    counts = linq(Judges(lang, Memory()), 3, 12, ("chef",))
    assert (counts["rounds"], counts["forbidden"], counts["refused"], counts["question"]) == (
        12,
        0,
        0,
        0,
    )


@pytest.mark.parametrize("name", ["linq", "inicio"])
def test_no_bot_holds_the_deal(judges, name):
    choice = game(name, seed=987654321)
    setup = hosts.set_up(choice, judges, Config())
    secrets = [setup, *((setup.passwords, setup.seed) if name == "linq" else (setup.cards,))]
    seen, todo = {}, [Company(name, setup, FOUR, "fast", judges, choice.seed)]
    while todo:
        thing = todo.pop()
        shared = thing is judges.dictionary or isinstance(thing, type | types.FunctionType)
        if id(thing) not in seen and not shared:
            seen[id(thing)] = thing
            todo += gc.get_referents(thing)
    assert id(setup.players) in seen  # the walk does reach what they hold
    assert not any(id(secret) in seen for secret in secrets)


def test_another_players_role_changes_nothing(judges):
    def word(*lines):
        bots = company(game("linq"), judges)
        for told in (*lines, line("turn", player="Robin")):
            bots.tell(told)
        return bots.tick(math.inf)

    lolas, own = (line("role", to, password="mer", hint=None) for to in ("Lola", "Robin"))
    assert word() == word(lolas) != word(own)
    assert word(own)[0].words[0] in written("fr", "oblique")["mer"]


def test_the_wait_for_a_word_does_not_depend_on_the_role(judges):
    def waits(password):
        bots = company(game("linq"), judges)
        bots.tell(line("role", "Robin", password=password, hint=None))
        for _ in range(3):
            bots.tell(line("turn", player="Robin"))
            yield next(tenth for tenth in range(999) if bots.tick(0.1))

    assert [*waits("mer")] == [*waits(None)] != [0, 0, 0]


def test_votes_follow_the_words_the_spare_booklet_and_the_indice(judges):
    words = {"Ada": "piano gomme", "Hugo": "vagues navires", "Lola": "marin plage"}
    assert vote(judges, words, "mer") == "Robin et Hugo"  # Lola's is a word that no spy may give
    assert vote(judges, {"Ada": "piano gomme", "Hugo": "vis clou"}, "mer") == "Robin et (spare)"
    words = {"Ada": "piano gomme", "Hugo": "miel ruche", "Lola": "pollen cire", "Jack": "ski pneu"}
    assert [vote(judges, words, seed=seed) for seed in range(10)].count("Hugo et Lola") >= 6
    assert not any("Hugo" in vote(judges, words, hint="Hugo", seed=seed) for seed in range(5))


def test_with_vectors_it_plays_a_password_that_no_list_has():
    judges = equipment.judges("fr", Memory())
    if not judges.meaning:
        parts.lacking("no word vectors")
    words = {"Ada": "brouette fumier", "Hugo": "hautbois basson", "Lola": "hamac sieste"}
    assert {vote(judges, words, "clarinette", seed=seed) for seed in range(3)} == {"Robin et Hugo"}


def test_a_bot_votes_once_and_again_only_if_its_vote_is_undone(judges):
    with seated(game("linq"), judges, FOUR[:3]) as (table, bots, lines):
        for word in ("pied", "main"):
            play_turns(table, bots)
            table.read(f"Lola: {word}")
        play_turns(table, bots)
        assert sorted(li.fields["player"] for li in lines if li.event == "voted") == sorted(
            FOUR[:3]
        )
        assert bots.tick(99) == []
        table.read("Lola: annule")
        table.read("Lola: je vote Ada et Hugo")
        play_turns(table, bots)
        assert table.game.state.round.number == 2


def test_a_word_that_is_undone_or_refused_is_not_given_again_and_a_pause_is_kept(judges):
    with seated(game("linq"), judges, FOUR) as (table, bots, _):
        (first,) = bots.tick(math.inf)
        table.act(first)
        table.read("annule")
        (second,) = bots.tick(math.inf)
        bots.tell(line("refused", player=second.author, reason="theme"))
        table.read("pause")
        assert bots.tick(math.inf) == []
        table.read("on reprend")
        said = [first, second, *bots.tick(math.inf)]
    assert len(set(said)) == 3 and len({action.author for action in said}) == 1


@pytest.mark.parametrize(
    "variants", [(), ("chiper", "teams"), ("coop", "adjacent", "second-letter")], ids=" ".join
)
def test_inicio_bots_finish_a_game_with_legal_claims_only(judges, variants):
    with seated(game("inicio", FOUR, *variants), judges, FOUR, "fast") as (table, bots, lines):
        assert bots.tick(math.inf) == []
        race(table, bots)
    events = [line.event for line in lines]
    assert events.count("claim") > 20 and "refused" not in events
    assert not any(line.fields.get("about") == "not_understood" for line in lines)


def test_inicio_bots_take_turns_and_choose_their_bonus_at_once(judges):
    choice = game("inicio", FOUR[:3], "turns", "hidden")
    with seated(choice, judges, FOUR[:3], "slow") as (table, bots, lines):
        for _ in range(150):
            for action in bots.tick(math.inf):
                table.act(action)
    events = [line.event for line in lines]
    assert events.count("claim") > 10 and "bonus" in events and "refused" not in events


def board(*tops, opaque=(), fresh=(1, 2)):
    sizes, tops = (5,) * 6, (*tops, *[""] * (6 - len(tops)))
    return line(
        "board", tops=tops, sizes=sizes, fresh=fresh, opaque=opaque, unnamed=(), score_tops={}
    )


def seconds_to_claim(bots):
    return next((second for second in range(200) if bots.tick(1)), math.inf)


def test_faster_inicio_bots_claim_sooner(judges):
    waits = []
    for speed in ("fast", "normal", "slow"):
        bots = company(game("inicio"), judges, speed=speed)
        bots.tell(board("1F404", "1F42A"))
        waits.append(seconds_to_claim(bots))
    assert waits[0] < waits[1] < waits[2] < math.inf


def test_an_opaque_card_is_known_only_once_shown_and_fades(judges):
    hidden = next(card.front for card in built_in("fr").cards if card.opaque)
    faces = {face.id: face for face in built_in("fr").faces}
    twins = (replace(faces[hidden], words=("pomme",)), replace(faces["1F404"], words=("patte",)))

    def claims(*shown):
        bots = company(game("inicio"), judges, faces=twins)
        for fresh in shown:
            bots.tell(board(hidden, "1F404", opaque=(1,), fresh=fresh))
        return seconds_to_claim(bots) < math.inf

    assert [claims((1,)), claims((2,)), claims((1,), *[(2,)] * 40)] == [True, False, False]


def test_a_bot_takes_its_bonus_from_elsewhere_when_refused(judges):
    bots, said = company(game("inicio"), judges), []
    bots.tell(line("claim", player="Ada", words=("os", "or"), piles=(1, 2), special=None))
    bots.tell(line("claim", player="Robin", words=("a", "b"), piles=(2, 5), special="centre"))
    for _ in range(2):
        bots.tell(line("question", about="bonus", player="Robin"))
        said += bots.tick(math.inf)
        bots.tell(line("refused", player="Robin", reason="not_there", words=()))
    assert [action.players for action in said] == [("Ada",), ("Hugo",)]


@pytest.mark.parametrize("name", ["linq", "inicio"])
def test_bots_cannot_play_with_the_publishers_box(judges, name):
    with pytest.raises(VoicegmError, match="publisher's"):
        company(game(name, FOUR, "box"), judges)


def test_a_player_is_not_called_again_each_time_a_bot_votes(judges):
    with seated(game("linq"), judges, FOUR[:3]) as (table, bots, lines):
        table.game.host.attendance.bots.update(FOUR[:3])
        for word in ("pied", "main"):
            play_turns(table, bots)
            table.read(f"Lola: {word}")
        play_turns(table, bots)
    calls = [li.text for li in lines if li.event == "vote_awaited"]
    assert (len(calls), sum("Lola" in text for text in calls)) == (4, 1)
