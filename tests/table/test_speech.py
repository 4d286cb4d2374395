"""What the table does with utterances, whichever recogniser made them."""

import pytest

from voicegm.config import Config, Words
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.hearing.heard import Heard, Reading
from voicegm.table import journal
from voicegm.table.table import Table


class Played:
    def __init__(self, game, judges, deck, seed=1, private=None, variants=()):
        players = ("Lola", "Pedro", "Jack", "Bill")
        choice = Choice(game, players, seed, variants, seeded=True, shuffle=False)
        config = Config(words=Words.model_construct(deck=deck))
        self.lines = []
        saved = journal.create(game, "fr", hosts.set_up(choice, judges, config))
        self.table = Table(saved, judges, self.lines.append, private)
        self.table.game.open(resumed=False)

    def say(self, *texts, sure=True, then=0.5, speaker=None):
        readings = tuple(Reading(tuple(text.split()), 0, 0.9 if sure else 0.3) for text in texts)
        self.table.hear(Heard(0, 1, "accepted" if sure else "unsure", readings, 0, speaker))
        self.table.tick(then, quiet=True)

    def of(self, event, field):
        return [line.fields[field] for line in self.lines if line.event == event]


@pytest.fixture
def inicio(judges, deck):
    return Played("inicio", judges, deck)


@pytest.fixture
def linq(judges):
    return Played("linq", judges, None)


def test_a_claim_may_come_in_pieces(inicio):
    for piece in ("Pedro", "pattes", "pomme"):
        inicio.say(piece, then=1.5)
    assert inicio.of("claim", "player") == ["Pedro"]


@pytest.mark.parametrize("variant", ["turns", "hidden"])
def test_by_ear_half_a_claim_is_answered_once_no_more_comes(judges, deck, variant):
    game = Played("inicio", judges, deck, variants=(variant,))
    game.say("pattes", then=1)
    assert "half_heard" not in game.of("say", "about")
    game.table.tick(3, quiet=True)
    assert game.lines[-1].text.startswith("J'ai entendu seulement « pattes »")


def test_in_a_race_half_a_claim_is_answered_aside_and_leaves_a_question_open(inicio):
    told = len(inicio.lines)
    inicio.say("pattes", then=3, speaker="Pedro")
    inicio.say("gâteau", then=3)  # it is on no card, and nobody's
    assert inicio.of("aside", "player") == ["Pedro"]
    assert not any(line.text for line in inicio.lines[told:])
    inicio.say("Lola abeille ancre")
    inicio.say("porte", then=3, speaker="Pedro")
    assert inicio.table.game.question.about == "bonus"


def test_a_lone_word_is_forgotten(inicio):
    inicio.say("pattes", then=3)
    inicio.say("Lola porte phare")
    assert inicio.of("claim", "words") == [("porte", "phare")]


@pytest.mark.parametrize("broken_off", ["bateau", "Pedro", "Pedro bateau"])
def test_a_claim_that_breaks_off_does_not_spoil_the_next(inicio, broken_off):
    inicio.say(broken_off)
    inicio.say("Lola porte phare")
    assert (inicio.of("claim", "player"), inicio.of("refused", "reason")) == (["Lola"], [])


def test_a_homophone_counts_in_the_spelling_that_is_visible(inicio):
    inicio.say("Lola sot serrure")
    assert inicio.of("claim", "words") == [("seau", "serrure")]


def test_a_doubtful_claim_scores_only_once_it_is_confirmed(inicio):
    inicio.say("Lola pattes gomme", "Lola pattes pomme", sure=False)
    assert (inicio.of("question", "about"), inicio.of("claim", "words")) == (["heard"], [])
    inicio.say("oui")
    assert inicio.of("claim", "words") == [("pattes", "pomme")]


def test_talk_leaves_the_bonus_open_until_its_time_runs_out(inicio):
    inicio.say("Lola abeille ancre")
    inicio.say("café tartine", then=4)
    inicio.table.tick(20, quiet=False)
    assert inicio.of("bonus", "source") == []
    inicio.table.tick(6, quiet=True)
    assert inicio.of("bonus", "source") == [2]


def test_the_clock_stops_during_a_pause(inicio):
    inicio.say("pause", then=60)
    inicio.say("on reprend", then=2)
    assert inicio.table.game.clock == 2


def test_wrong_words_can_be_heard(inicio):
    inicio.say("Lola pattes pomme")
    listed = {phrase for group in inicio.table.expected().groups for phrase in group.phrases}
    assert {"pattes", "trompe", "yeux", "annule"} <= listed


def test_non_offers_the_next_guess(linq):
    linq.say("pie", "pied")
    linq.say("non")
    linq.say("oui")
    assert [clue.word for clue in linq.table.game.state.round.clues] == ["pied"]


@pytest.mark.parametrize("remark", ["attendez", "oui", "non", "merci"])
def test_a_remark_is_not_a_clue_unless_it_is_meant_as_one(linq, remark):
    linq.say(remark)
    linq.say(f"mon mot est {remark}")
    assert linq.of("word", "word") == [remark]


def test_what_is_expected_does_not_depend_on_the_deal(linq, judges):
    other = Played("linq", judges, None, seed=2)
    assert other.table.game.state.round.password != linq.table.game.state.round.password
    assert other.table.expected() == linq.table.expected()


def test_a_spies_homophone_of_the_password_goes_to_the_table_after_the_reveal(judges):
    judges.families.passwords = ("mer",)
    game = Played("linq", judges, None)
    current = game.table.game.state.round
    for _ in range(8):
        game.say("mère")
    assert game.of("question", "about") == []
    for player in current.order:
        spies = sorted(current.spies)
        game.say(f"je vote {spies[0]} {spies[1] if player in spies else 'moi'}")
    assert game.of("question", "about") == ["family"]


def test_roles_go_to_the_private_channel_alone_one_player_at_a_time(judges):
    class Earphone:
        kind, heard = "earphone", ()

        def show(self, line, then, *_):
            self.heard += (line.to,)

        def hide(self):
            pass

    earphone = Earphone()
    game = Played("linq", judges, None, private=earphone)
    game.say("nuage")
    game.say("oui")
    game.table.read("hein ?")
    for _ in range(4):
        assert game.of("turn", "player") == []
        game.say("prêt")
        game.say("c'est vu")
    assert earphone.heard == game.table.game.state.round.order
    assert (len(game.of("turn", "player")), game.of("word", "word")) == (1, [])
    assert all(line.to is None for line in game.lines)


def test_of_two_claims_the_first_finished_wins_and_the_other_is_too_late(inicio):
    inicio.table.tick(1, quiet=False)
    inicio.table.read("Jack: pomme porte")
    inicio.say("Lola feuille fruit", then=0)
    inicio.table.tick(1, quiet=False)
    inicio.table.read("Jack: abeille anse")
    inicio.say("Lola tête tour")
    assert inicio.of("claim", "player") == ["Jack", "Jack"]
    assert inicio.of("refused", "reason") == ["not_visible", "too_late"]


def test_a_doubtful_command_is_obeyed_only_if_it_is_harmless_or_confirmed(inicio):
    inicio.say("Lola pattes pomme")
    inicio.say("score", sure=False)
    inicio.say("annule", sure=False)
    assert (len(inicio.of("score", "scores")), inicio.of("undone", "move")) == (1, [])
    inicio.say("oui")
    assert inicio.of("undone", "move") == ["claim"]


@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("Lola pattes pomme Jack porte phare", ["Lola", "Jack"]),
        ("pattes pomme porte phare", ["Bill"] * 2),
    ],
)
def test_two_claims_in_one_breath_are_two_claims_in_their_order(inicio, said, players):
    inicio.say(said, speaker="Bill")
    assert inicio.of("claim", "words") == [("pattes", "pomme"), ("porte", "phare")]
    assert inicio.of("claim", "player") == players


@pytest.mark.parametrize(
    ("answer", "winners", "reasons"), [("oui", ["Lola"], ["too_late"]), ("non", ["Jack"], [])]
)
def test_a_claim_in_question_keeps_its_place_in_the_race(inicio, answer, winners, reasons):
    inicio.say("Lola pattes pomme", sure=False)
    inicio.say("Jack pomme porte")
    assert inicio.of("claim", "player") == []
    inicio.say(answer)
    assert (inicio.of("claim", "player"), inicio.of("refused", "reason")) == (winners, reasons)


def test_a_claim_does_not_wait_long_behind_a_question_that_nobody_answers(inicio):
    inicio.say("pattes pomme")
    inicio.say("Jack porte phare")
    inicio.table.tick(6, quiet=False)
    assert (inicio.of("question", "about"), inicio.of("claim", "player")) == (["who"], ["Jack"])


def test_a_claim_that_is_said_again_answers_its_own_question(inicio):
    inicio.say("Lola pattes pomme", sure=False)
    inicio.say("Lola pattes pomme")
    assert inicio.of("claim", "player") == ["Lola"]


def test_a_whole_claim_needs_no_more_silence_and_half_of_one_does(inicio):
    complete = inicio.table.expected().complete
    texts = ["Lola pattes pomme", "Lola pattes", "pattes pomme", "Lola triple pattes pomme"]
    readings = [Reading(tuple(text.split()), 0, 1.0, text) for text in texts]
    assert [*map(complete, readings)] == [True, False, False, False]


def test_a_word_can_be_spelt(linq):
    linq.say("j'épelle")
    assert linq.table.expected().spelling
    linq.say("zorglub")
    assert (linq.of("word", "word"), linq.table.expected().spelling) == (["zorglub"], False)


def test_a_word_from_another_players_microphone_is_not_the_clue(linq):
    first, second, *_ = linq.table.game.state.round.order
    linq.say("café", speaker=second)
    linq.say("nuage", speaker=first)
    assert linq.of("word", "word") == ["nuage"]


@pytest.mark.parametrize("voices", [("Pedro", "Jack"), (None, None)])
def test_anothers_utterance_leaves_a_half_said_claim_standing(inicio, voices):
    inicio.say("Pedro pattes", speaker=voices[0])
    inicio.say("Jack porte phare", speaker=voices[1])
    inicio.table.read("Bill: score")
    inicio.say("pomme", speaker=voices[0])
    assert inicio.of("claim", "player") == ["Jack", "Pedro"]


def test_two_voices_can_each_be_half_way_through_a_claim(inicio):
    for word, speaker in zip(
        ["pattes", "porte", "pomme", "phare"], ["Lola", "Jack"] * 2, strict=True
    ):
        inicio.say(word, speaker=speaker)
    assert inicio.of("claim", "words") == [("pattes", "pomme"), ("porte", "phare")]


def test_talk_cannot_keep_a_question_open_for_ever(inicio):
    inicio.say("Lola abeille ancre")
    for _ in range(10):
        inicio.say("Lola abeille ancre", then=4)
    assert inicio.of("bonus", "source") == [2]


def test_a_typed_question_waits_however_long_it_takes(inicio):
    inicio.table.read("Lola: abeille ancre")
    inicio.table.tick(600, quiet=False)
    assert inicio.of("bonus", "source") == []


def test_a_line_that_was_being_typed_when_its_card_went_is_too_late(inicio):
    inicio.say("Lola pattes pomme")
    inicio.table.read("Jack: pomme porte")
    assert inicio.of("refused", "reason") == ["too_late"]


def test_a_voice_that_is_known_cannot_uphold_its_own_challenge(inicio):
    for text in ("phare fruit", "conteste", "oui"):
        inicio.say(text, speaker="Lola")
    assert inicio.of("claim", "player") == []
    inicio.say("oui", speaker="Jack")
    assert inicio.of("claim", "player") == ["Lola"]


def test_a_vote_heard_aloud_is_final_once_another_is_heard_unless_it_is_typed(linq):
    def lolas_vote():
        return sorted(dict(linq.table.game.state.round.votes)["Lola"])

    for _ in range(8):
        linq.say("nuage")
    linq.say("Lola je vote Pedro Jack")
    linq.say("Lola je vote Pedro Bill")
    linq.say("Jack je vote Pedro Lola")
    linq.say("Lola je vote Jack Bill")
    assert (lolas_vote(), linq.of("say", "about")[-1]) == (["Bill", "Pedro"], "vote_is_final")
    linq.table.read("Lola: je vote Jack et Bill")
    assert lolas_vote() == ["Bill", "Jack"]
