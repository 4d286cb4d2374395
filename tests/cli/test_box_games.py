"""Both games beside the publishers' boxes, and LINQ's vote by pointing."""

import pytest

from voicegm.dialogue.linq.chiefs import chiefs, recognised
from voicegm.games.linq.state import OwnChief
from voicegm.language.numbers import last_number

FOUR = "Lola,Pedro,Jack,Zoé"
WORDS = ["nuage", "table", "chat", "rouge", "vent", "pied", "mer", "lune"]
SIX = ["girafe", "voiture", "pirate", "maison", "guitare", "pomme"]


@pytest.fixture
def linq(typed):
    def play(*lines, variants="box,pointing", players=FOUR):
        options = ("--players", players, "--variant", variants, "--seed", 1)
        return typed("play", "linq", *options, lines=lines)

    return play


def points(run):
    return {player: n for player, n in run.last("round_scored")["points"].items() if n}


@pytest.mark.parametrize("variants", ["box", "box,pointing"])
@pytest.mark.parametrize(
    ("line", "outcome", "scored"),
    [
        ("les espions c'était Lola et Pedro, et Jack les a trouvés", "unmasked", {"Jack": 2}),
        ("Jack et Zoé ont démasqué les espions", "unmasked", {"Jack": 2, "Zoé": 2}),
        ("Lola et Zoé se sont trouvées", "spies", {"Lola": 2, "Zoé": 2}),
        ("c'était Lola et Pedro, tout le monde s'est planté", "jammed", {"Jack": 1, "Zoé": 1}),
    ],
)
def test_one_sentence_scores_a_round(linq, variants, line, outcome, scored):
    run = linq(line, variants=variants)
    assert (run.last("round_scored")["outcome"], points(run)) == (outcome, scored)
    assert run.last("round")["number"] == 2


def test_what_a_report_lacks_is_asked_for(linq):
    run = linq("les espions étaient Lola et Pedro", "personne", "non")
    assert points(run) == {"Jack": 1, "Zoé": 1}
    assert points(linq("ils se sont trouvés", "Zoé et Jack")) == {"Jack": 2, "Zoé": 2}
    assert points(linq("espions démasqués", "Pedro")) == {"Pedro": 2}


def test_of_three_players_the_spare_booklet_can_be_a_spy_and_never_scores(linq):
    run = linq("ils se sont trouvés", "Lola et le carnet", players="Lola,Pedro,Jack")
    assert points(run) == {"Lola": 2}


def test_a_challenge_to_a_report_offers_to_take_it_back(linq):
    run = linq("Jack a trouvé les espions", "conteste", "oui", "Zoé a trouvé les espions")
    assert run.last("round_scored")["scores"] == {"Lola": 0, "Pedro": 0, "Jack": 0, "Zoé": 2}


def test_a_report_is_corrected_or_undone(linq):
    run = linq("Jack a trouvé les espions", "non, c'est Zoé qui a trouvé", "non", "score")
    assert run.last("score")["scores"] == {"Lola": 0, "Pedro": 0, "Jack": 0, "Zoé": 2}
    assert not any(
        linq("Jack a trouvé les espions", "annule", "score").last("score")["scores"].values()
    )


@pytest.mark.parametrize(("word", "outcome"), [("marin", "jammed"), ("vague", "spies")])
def test_a_dictated_round_still_has_its_words_checked(linq, word, outcome):
    run = linq(*[word] * 8, "Lola et Pedro se sont trouvés", "mer")
    assert run.last("round_scored")["outcome"] == outcome
    assert run.all("password_awaited") and not run.all("vote_awaited")


def test_with_our_roles_one_person_reports_and_nothing_is_told_before(linq):
    dealt = linq(*WORDS, variants="pointing")
    spies = [role["to"] for role in dealt.all("role") if role["spy"]]
    innocent = next(role["to"] for role in dealt.all("role") if not role["spy"])
    password = next(role["password"] for role in dealt.all("role") if role["spy"])
    assert dealt.all("report_awaited") and password not in dealt.public_text

    def scored(*lines):
        return points(linq(*WORDS, *lines, variants="pointing"))

    assert scored(f"{innocent} les a trouvés") == {innocent: 2}
    assert scored("ils se sont trouvés") == dict.fromkeys(spies, 2)
    assert scored(f"{spies[0]} a trouvé").keys().isdisjoint(spies)
    assert scored("ils se sont trouvés", f"non, en fait {innocent} a trouvé") == {innocent: 2}
    early = linq(
        WORDS[0], f"{innocent} a trouvé les espions", "ils se sont trouvés", variants="pointing"
    )
    assert not early.all("reveal")


def test_the_table_draws_its_own_numbers_from_then_on(linq):
    run = linq("on a tiré le 66", "quel numéro", "Jack a trouvé les espions", "numéro 120")
    assert "66" in run.all("say")[-1]["text"]
    assert run.last("round")["drawn"] is None and run.reasons == ["no_such_number"]


@pytest.mark.parametrize(
    ("lang", "text", "number"),
    [
        ("fr", "un bon soixante-six", 66),
        ("fr", "le quatre-vingt-dix-sept", 97),
        ("fr", "vingt et un", 21),
        ("fr", "pas le 3, le 07", 7),
        ("en", "we drew forty two", 42),
        ("en", "we drew nothing", None),
    ],
)
def test_a_number_is_read_in_digits_or_words(lang, text, number):
    assert last_number(text, lang) == number


@pytest.mark.parametrize(
    ("constraint", "theme", "form"),
    [
        ("des animaux", "animal", ""),
        ("des trucs qui se mangent", "comestible", ""),
        ("les mots doivent faire du bruit", "bruyant", ""),
        ("commencer par B", "", "b.*"),
        ("pas dangereux", "", ""),
        ("des animaux marins", "", ""),
        ("finir par B", "", ""),
    ],
)
def test_a_theme_of_ours_rules_only_where_it_says_the_same(judges, constraint, theme, form):
    assert recognised(constraint, chiefs("fr"), judges) == OwnChief(constraint, theme, form)


def test_the_tables_own_chief_is_ruled_by_our_theme_or_else_by_the_table(linq):
    ours = linq("la contrainte c'est des animaux", "table", "tigre")
    assert ours.reasons == ["theme"] and ours.of("word", "word") == ["tigre"]
    theirs = linq("la contrainte c'est des choses rondes", "table", "conteste", "non", "balle")
    assert theirs.reasons == ["theme"] and theirs.of("word", "word") == ["table", "balle"]
    late = linq("tigre", "la contrainte c'est des animaux")
    assert late.reasons == ["round_begun"]


@pytest.mark.parametrize(
    ("answer", "called"), [("avec la boîte", False), ("boîte avec vérification", True)]
)
def test_in_the_conversation_the_box_is_dictated_only_on_request(typed, answer, called):
    run = typed(lines=["linq", "Lola, Pedro, Jack, Zoé", "c'est tout", answer])
    assert bool(run.all("turn")) == called != bool(run.all("report_awaited"))


def test_only_what_can_be_seen_makes_a_claim_until_the_table_says_so(inicio):
    lines = [
        "Lola: chance, courage",
        "Pedro: chat, cheval",
        "Jack: vitesse, vélo",
        "conteste",
        "oui",
    ]
    run = inicio(*lines, variants=["box"])
    assert run.reasons == ["abstract"] * 2 and run.of("claim", "player") == ["Pedro", "Jack"]


def test_two_empty_piles_end_the_game_and_one_is_not_counted_twice(inicio):
    assert inicio("la pile est vide", "la pile est vide", variants=["box"]).all("game_over")
    run = inicio("la pile 3 est vide", "la pile 3 est vide", variants=["box"])
    assert run.reasons == ["already_empty"] and not run.all("game_over")


def named(inicio, *lines, count=6):
    cards = [f"pile {n}, une {thing}" for n, thing in enumerate(SIX[:count], 1)]
    return inicio(*cards, *lines, variants=["box"])


def test_words_are_checked_against_what_the_named_cards_show(inicio):
    run = named(inicio, "Lola: savane, sabre", "Lola: cou, corde")
    assert len(run.all("card_told")) == 6
    assert run.last("refused")["words"] == ["savane"] and run.of("claim", "player") == ["Lola"]


def test_a_doubt_about_a_named_card_goes_to_the_table(inicio):
    lines = ("Lola: bleu, bandeau, piles 1 et 3", "oui")
    run = named(inicio, *lines)
    assert run.last("question")["about"] == "visible" and run.all("claim")


def test_a_card_that_nobody_has_named_takes_any_word_and_a_taken_one_is_forgotten(inicio):
    assert named(inicio, "Lola: tortue, tambour", count=2).all("claim")
    assert named(inicio, "Lola: tortue, tambour, piles 1 et 2", count=2).reasons == ["not_visible"]
    run = named(inicio, "Lola: patte, pneu", "Pedro: tortue, tambour, piles 1 et 2", count=2)
    assert run.of("claim", "player") == ["Lola", "Pedro"]
    assert named(inicio, "bloqués", "Lola: tortue, tambour").all("claim")


def test_several_cards_are_named_in_one_breath(inicio):
    run = inicio(
        "pile 1 un chat noir, pile 2 une canne à pêche", "sur la 4 y a un robot", variants=["box"]
    )
    assert run.of("card_told", "pile") == [1, 2, 4]
    assert "Pile 2 : une voiture." in named(inicio, "les cartes").last("say")["text"]
