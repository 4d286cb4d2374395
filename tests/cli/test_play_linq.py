"""LINQ through `voicegm play --typed`."""

from dataclasses import dataclass

import pytest

from voicegm.dialogue.linq.chiefs import chiefs
from voicegm.games.base import shuffled
from voicegm.words.judges import Judges

FOUR = "Alexia,Lola,Pedro,Jack"


@dataclass
class Deal:
    """A seeded game, once its first deal has been looked at."""

    play: object
    order: list
    spies: list
    innocents: list
    password: str

    def words(self, word="nuage", **special):
        return [f"{player}: {special.get(player, word)}" for player in self.order * 2]

    def votes(self):
        """The spies find each other, and nobody finds them."""
        side = dict.fromkeys(self.spies, self.spies)
        return [f"{p}: je vote {' et '.join(side.get(p, [p, self.spies[0]]))}" for p in self.order]


@pytest.fixture
def linq(typed):
    def deal(*options, players=FOUR, seed=1):
        def play(*lines):
            return typed(
                "play", "linq", "--players", players, "--seed", seed, *options, lines=lines
            )

        first = play()
        names, roles = players.split(","), first.all("role")
        start = names.index(first.last("turn")["player"])
        spies = [role["to"] for role in roles if role["spy"]]
        password = next((role["password"] for role in roles if role["spy"]), "")
        innocents = [name for name in names if name not in spies]
        return Deal(play, names[start:] + names[:start], spies, innocents, password)

    return deal


def seed_for(password, judges: Judges):
    passwords = judges.families.passwords
    return next(s for s in range(9999) if shuffled(passwords, s, "passwords")[0] == password)


def test_a_game_goes_from_the_deal_to_a_winner(linq, write):
    game = linq("--config", write("c.yaml", "linq: {target: 2}"))
    run = game.play(*game.words(), *game.votes())
    assert run.of("word", "player") == game.order * 2 == run.of("turn", "player")
    assert run.last("round_scored")["points"] == {p: 2 * (p in game.spies) for p in game.order}
    assert sorted(run.last("game_over")["winners"]) == sorted(game.spies)


def test_rulebook_for_chaise_pied_is_a_fair_clue_and_chaussure_follows(linq, judges):
    game = linq(seed=seed_for("chaise", judges))
    clues = {game.spies[0]: "Pied", game.innocents[0]: "Chaussure"}
    run = game.play(*game.words(**clues), *game.votes())
    assert (game.password, run.reasons) == ("chaise", [])
    assert run.last("round_scored")["outcome"] == "spies"


def test_rulebook_a_spy_may_not_say_marteau_when_it_is_the_password(linq, judges):
    game = linq(seed=seed_for("marteau", judges))
    run = game.play(*game.words(**{game.spies[0]: "Marteau"}), *game.votes())
    names = [event["event"] for event in run.events]
    assert set(run.reasons) == {"family"}
    assert names.index("refused") > names.index("reveal")
    assert run.last("round_scored")["outcome"] == "jammed"


def test_rulebook_chief_wants_dangerous_words(linq):
    game = linq("--variant", "chef")
    examples = ["Couteau", "Tigre", "Maladie", "Clou"]
    lines = [f"{player}: {word}" for player, word in zip(game.order, examples, strict=True)]
    run = game.play(f"{game.order[0]}: coussin", *lines)
    assert (run.reasons, run.of("word", "word")) == (["theme"], examples)


def test_chief_changes_each_round(linq):
    game = linq("--variant", "chef")
    first, second = game.play(*game.words("tigre"), *game.votes()).of("round", "chief")
    assert first == "dangereux" != second


@pytest.mark.parametrize(
    ("key", "good", "bad"),
    [
        ("animal", "chevaux", "table"),
        ("comestible", "pomme", "voiture"),
        ("maison", "canapé", "volcan"),
        ("nature", "rivière", "ordinateur"),
        ("bruyant", "tonnerre", "coussin"),
        ("lettre-p", "Phare", "fleur"),
        ("lettre-c", "château", "kiwi"),
        ("voyelle", "école", "hibou"),
        ("court", "élève", "maison"),
        ("long", "porte-clés", "château"),
        ("sans-e", "lapin", "café"),
    ],
)
def test_each_chief_has_a_constraint_that_can_be_met_and_missed(judges, key, good, bad):
    chief = chiefs("fr")[key]
    assert (chief.allows(good, judges), chief.allows(bad, judges)) == ("yes", "no")


@pytest.mark.parametrize(("answer", "reasons"), [(["oui"], []), (["non"], ["theme"]), ([], [])])
def test_an_arguable_word_goes_to_the_table(linq, answer, reasons):
    game = linq("--variant", "chef")
    run = game.play(f"{game.order[0]}: soleil", *answer)
    assert (run.of("question", "about"), run.reasons) == (["theme"], reasons)
    assert len(run.all("word")) == 1 - len(reasons)


@pytest.mark.parametrize(
    ("said", "word"),
    [
        ("la mer", "mer"),
        ("l'aile", "aile"),
        ("porte-clés", "porte-clés"),
        ("arc en ciel", "arc-en-ciel"),
        ("aujourd'hui", "aujourd'hui"),
        ("New York", "New York"),
        ("mon mot est pause", "pause"),
        ("mon mot est non", "non"),
        ("triple", "triple"),
        ("vote", "vote"),
        ("Pedro", "Pedro"),
    ],
)
def test_what_counts_as_a_word(linq, said, word):
    game = linq()
    assert game.play(f"{game.order[0]}: {said}").of("word", "word") == [word]


def test_a_refused_word_leaves_the_turn_where_it_was(linq):
    game = linq()
    first, second = game.order[:2]
    run = game.play(f"{second}: pied", f"{first}: pomme de terre", f"{first}: pied")
    assert (run.reasons, run.of("word", "player")) == (["not_your_turn", "not_one_word"], [first])


def test_non_takes_a_word_back_and_may_give_the_right_one(linq):
    game = linq()
    first = game.order[0]
    run = game.play(f"{first}: pie", "non", f"{first}: pied", f"{first}: non, pieu", "les mots")
    assert run.events[-1]["text"] == f"{first} : pieu."


def test_nothing_public_tells_a_secret_before_the_reveal(linq):
    game = linq(players="A,B,C,D,E,F,G")
    run = game.play("répète", *game.words(), "score", *game.votes()[:-1], "répète", "les mots")
    public = [event for event in run.events if event["to"] is None]
    assert game.password not in str(public)
    assert [set(event) for event in run.all("voted")] == [{"event", "to", "player", "text"}] * 6
    assert all(event["text"] == f"{event['player']} a voté." for event in run.all("voted"))
    assert len({role["text"].count(".") for role in run.all("role")}) == 1


def test_a_spies_family_word_changes_nothing_public_until_the_reveal(linq):
    game = linq()
    other = next(
        deal
        for deal in (linq(seed=seed) for seed in range(2, 40))
        if deal.order == game.order and deal.spies != game.spies
    )
    lines = [*game.words(game.password), *game.votes()[:-1]]
    one, two = ([e for e in deal.play(*lines).events if not e["to"]] for deal in (game, other))
    assert one == two


def test_the_shared_screen_never_shows_a_role(linq, voicegm):
    run = voicegm("play", "linq", "--players", FOUR, "--seed", 1, "--typed", "--mute")
    assert linq().password not in run.out + run.err
    assert "À toi" in run.out


def test_the_vote_opens_with_a_recap_and_a_count_of_three(linq):
    game = linq()
    text = game.play(*game.words(Lola="pied")).last("voting")["text"]
    assert "Lola : pied, pied." in text
    assert text.endswith("Un. Deux. Trois !")


def test_three_play_with_the_spare_booklet(linq):
    game = next(d for d in (linq(players="A,B,C", seed=s) for s in range(20)) if len(d.spies) == 1)
    votes = [f"{player}: je vote moi et le carnet" for player in game.order]
    run = game.play(*game.words(), *votes)
    assert run.last("round_scored")["points"] == {p: 2 * (p in game.spies) for p in "ABC"}
    assert {role["to"] for role in run.all("role")} == set("ABC")


def test_undo_goes_back_move_by_move_but_never_across_a_reveal(linq):
    game = linq()
    run = game.play(*game.words(), game.votes()[0], *["annule"] * 3)
    assert run.events[-1]["player"] == game.order[2]
    run = game.play(*game.words(), *game.votes(), "annule", "score")
    assert (run.all("undone"), run.of("say", "about")[-1]) == ([], "cannot_undo")


def test_strict_family_stops_the_round_at_once(linq, write):
    game = linq("--config", write("c.yaml", "linq:\n  strict_family: true"))
    turn = game.order.index(game.spies[0])
    run = game.play(*game.words(**{game.spies[0]: game.password})[: turn + 1])
    assert (run.reasons, run.of("round", "number")) == (["family"], [1, 1])


def test_the_table_can_forgive_a_family_word_and_it_is_remembered(linq, judges):
    game = linq(seed=seed_for("mer", judges))
    lines = [*game.words(**{game.spies[0]: "marin"}), *game.votes()]
    run = game.play(*lines, "conteste", "non", "score")
    assert run.of("round_scored", "outcome") == ["jammed", "spies"]
    assert run.last("score")["scores"] == {p: 2 * (p in game.spies) for p in game.order}
    assert game.play(*lines).of("round_scored", "outcome") == ["spies"]


def test_the_table_can_find_a_family_word_that_the_judge_missed(linq):
    game = linq()
    run = game.play(*game.words(), *game.votes(), "conteste", "nuage", "oui")
    assert run.of("round_scored", "outcome") == ["spies", "jammed"]


def test_the_table_can_overrule_one_word_either_way(linq):
    game = linq()
    first = game.order[0]
    run = game.play(f"{first}: pomme de terre", "je conteste", "oui")
    assert run.of("word", "word") == ["pomme de terre"]
    assert game.play(f"{first}: pomme de terre").reasons == []
    run = game.play(f"{first}: porte-clés", "conteste", "non", "à qui le tour")
    assert (run.reasons, run.events[-1]["player"]) == (["not_one_word"], first)


def test_with_the_box_roles_and_password_are_collected_at_the_reveal(linq):
    game = linq("--variant", "box")
    game.spies = ["Lola", "Pedro"]
    run = game.play(*game.words(Lola="marin"), *game.votes(), "Lola: moi et Pedro", "c'était mer")
    assert run.all("role") == []
    assert f"numéro {run.all('round')[0]['drawn']}" in run.public_text
    assert (set(run.reasons), run.last("round_scored")["outcome"]) == ({"family"}, "jammed")


def test_passwords_are_not_dealt_again_until_the_list_runs_out(typed, monkeypatch):
    few = ("mer", "fleur", "dent", "terre", "chat")
    monkeypatch.setattr("voicegm.dialogue.linq.host.shuffled", lambda *_: [*enumerate(few)])
    games = (typed("play", "linq", "--players", FOUR) for _ in range(7))
    dealt = [next(filter(None, game.of("role", "password"))) for game in games]
    assert dealt == [*few, *few[:2]]


def test_a_seed_gives_the_same_game_whatever_was_played_before(linq):
    game = linq()
    assert (
        game.play(*game.words(), *game.votes()).out == game.play(*game.words(), *game.votes()).out
    )


def test_english(linq):
    game = linq("--lang", "en")
    votes = [v.replace("je vote", "I vote").replace(" et ", " and ") for v in game.votes()]
    run = game.play(*game.words("the cloud"), "what did Lola say", *votes)
    assert "Lola: cloud, cloud." in run.of("say", "text")
    assert run.last("round_scored")["text"].startswith("Mission accomplished")


def test_undo_during_a_question_takes_back_only_the_word_in_question(linq):
    game = linq("--variant", "chef")
    first, second = game.order[:2]
    run = game.play(f"{first}: tigre", f"{second}: soleil", "annule", "les mots")
    assert run.events[-1]["text"] == f"{first} : tigre."


@pytest.mark.parametrize("correction", ["non, c'est ficelle", "non, j'ai dit ficelle"])
def test_a_correction_may_be_worded_freely(linq, correction):
    game = linq()
    first = game.order[0]
    assert game.play(f"{first}: corde", f"{first}: {correction}").of("word", "word")[1] == "ficelle"


def test_an_answer_may_come_with_its_reason(linq):
    game = linq("--variant", "chef")
    assert game.play(f"{game.order[0]}: soleil", "non, pas dangereux").reasons == ["theme"]


def test_challenging_a_plain_word_teaches_nothing(linq, voicegm):
    game = linq()
    assert game.play(f"{game.order[0]}: corde", "conteste").last("say")["about"] == "family_later"
    assert voicegm("check", "one-word", "corde").out.startswith("yes")


def test_with_the_box_a_remark_is_no_password_and_non_takes_the_spies_back(linq):
    game = linq("--variant", "box")
    game.spies = ["Lola", "Pedro"]
    said = ["Lola et Jack", "attends", "non", "Lola et Pedro", "le mot de passe c'était corde"]
    reveal = game.play(*game.words(), *game.votes(), *said).last("reveal")
    assert (reveal["spies"], reveal["password"]) == (["Lola", "Pedro"], "corde")


@pytest.mark.parametrize(
    "line", ["euh, je dis sable", "alors moi, je dirais sable", "sable, s'il te plaît"]
)
def test_a_word_may_come_wrapped_in_small_talk(typed, line):
    run = typed("play", "linq", "--players", "A,B,C", lines=[line])
    assert run.of("word", "word") == ["sable"]


def test_a_no_is_nobodys_word(typed):
    run = typed(
        "play",
        "linq",
        "--players",
        "A,B,C",
        lines=["j'épelle", "non", "pain", "non mais je voulais dire autre chose", "non, bain"],
    )
    assert (run.of("word", "word"), run.reasons) == (["pain", "bain"], [])
    assert len(set(run.of("word", "player"))) == 1


def test_the_spies_names_are_not_taken_for_the_password(typed):
    votes = [f"{name}: je vote Papa et Maman" for name in ("Papa", "Maman", "Zoé")]
    lines = [*["nuage"] * 6, *votes, "Papa et Maman", "c'était Papa et Maman", "mer"]
    run = typed("play", "linq", "--players", "Papa,Maman,Zoé", "--variant", "box", lines=lines)
    assert run.of("reveal", "password") == ["mer"]
