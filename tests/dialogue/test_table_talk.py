"""Lines as people say them, played in a real game. benchmarks/cases/README.md has the scenes."""

import pytest

from benchmarks.talk import run
from benchmarks.talk.cases import Case
from benchmarks.talk.scenes import Scenes

FRENCH = [
    ("clue", "bah nuage", "word nuage"),
    ("clue", "mon mot, et, nuage", "word nuage"),
    ("clue", "porte clé", "word porte-clés"),
    ("clue", "chien méchant", "refused not_one_word"),
    ("clue", "euh", "nothing"),
    ("clue", "hahaha", "nothing"),
    ("clue", "Sous-titres réalisés par la communauté d'Amara.org", "nothing"),
    ("given", "non pas nuage, nuance", "word nuance"),
    ("vote", "{A} et {B}", "vote {A} {B}"),
    ("vote", "moi je pense que c'est {B} avec {C}", "vote {B} {C}"),
    ("table", "j'ai trouvé, voiture et vache", "claim ? voiture vache"),
    ("table", "voiture et vache, c'est Lola", "claim Lola voiture vache"),
    ("table", "Lola, voiture, non, volant et vache", "claim Lola volant vache"),
    ("table", "Pedro, la porte de la maison et les pattes du chat", "claim Pedro porte patte"),
    ("table", "Jacques, voiture, vache", "claim Jack voiture vache"),
    ("table", "L'Ola, voiture, vache", "claim Lola voiture vache"),
    ("table", "Lola, bah je dirais voiture et pomme", "refused letter"),
    ("table", "Lola passe-moi le pain", "nothing"),
    ("table", "d'écrit la pile Troie", "answer vache"),
    ("table", "il reste combien de cartes ?", "answer cartes"),
    ("won", "c'est Pedro qui l'a dit", "give Pedro"),
    ("won", "je suis pas d'accord", "challenge"),
    ("won", "qu'on teste", "challenge"),
    ("refused", "mais si, on le voit", "challenge"),
    ("refused", "pourquoi ?", "answer vitre"),
    ("yes_no", "bah oui évidemment", "yes"),
    ("yes_no", "ça passe", "yes"),
    ("yes_no", "pourquoi pas", "yes"),
    ("yes_no", "jamais de la vie", "no"),
    ("yes_no", "euh, pluie", "nothing"),
    ("yes_no", "marteau", "nothing"),
    ("sides", "celle de droite", "bonus 3"),
    ("names", "Emma, Tom et Le Goff", "players Emma Tom Le-Goff"),
    ("names", "Papa Maman Zoé et Tonton Michel", "players Papa Maman Zoé Tonton-Michel"),
    ("names", "pas INICIO, l'autre", "game linq"),
    ("more", "voilà, y a personne d'autre", "done"),
    ("more", "enlève Pedro", "players Lola Mamie Jack"),
    ("more", "c'est pas Lola, c'est Léa", "players Léa Pedro Mamie Jack"),
    ("over", "on rejoue sans Jack", "game inicio; players Lola Pedro Mamie"),
]
ENGLISH = [
    ("clue", "um, I'll say cloud", "word cloud"),
    ("table", "Lola, I've got car and cow", "claim Lola car cow"),
    ("table", "can somebody let the dog out", "nothing"),
    ("yes_no", "yeah of course it does", "yes"),
]


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    return {lang: Scenes(lang, tmp_path_factory.mktemp(lang)) for lang in ("fr", "en")}


@pytest.mark.parametrize(
    ("lang", "scene", "line", "expected"),
    [*(("fr", *case) for case in FRENCH), *(("en", *case) for case in ENGLISH)],
)
def test_a_line_does_what_a_referee_would(scenes, lang, scene, line, expected):
    case = Case("", scene, line, expected).with_names(scenes[lang].seats(scene))
    result = run.play(case, scenes[lang])
    assert result.verdict == "right", result.effects


@pytest.fixture
def own_cards(typed, write):
    def play(*lines, players="Lola,Pedro"):
        cards = ["rose,ruban", "radis", "pierre,canne à pêche", "pomme de terre", "chat", "poire"]
        rows = "".join(f"c{n},{words}\n" for n, words in enumerate([*cards, *["kiwi"] * 6]))
        options = ("--deck", write("own.csv", f"card,words\n{rows}"), "--no-shuffle")
        return typed("play", "inicio", "--players", players, *options, lines=lines)

    return play


def test_a_thing_with_a_name_of_several_words_counts_by_its_first_letter(own_cards):
    assert own_cards("Lola canne à pêche et chat").of("claim", "piles") == [[3, 5]]
    assert own_cards("Lola: pomme de terre, poire").of("claim", "piles") == [[4, 6]]


def test_rose_and_pierre_can_claim_their_names(own_cards):
    played = own_cards("Rose, rose, radis", "Pierre: pierre poire", players="Rose,Pierre")
    assert played.of("claim", "player") == ["Rose", "Pierre"]


def test_talk_wins_nothing_with_the_box(inicio):
    assert inicio("Lola passe-moi le pain", variants=["box"]).all("claim") == []


def test_a_player_may_be_called_by_their_title_alone(inicio):
    played = inicio("Mamie, pattes, pomme", players="Mamie Zoé,Pedro")
    assert played.of("claim", "player") == ["Mamie Zoé"]


def test_newcomers_join_in_one_sentence(typed, inicio):
    inicio(players="Lola,Pedro")
    played = typed(lines=["inicio", "Zoé et Jack nous rejoignent", "aucune", "score"])
    assert list(played.last("score")["scores"]) == ["Lola", "Pedro", "Zoé", "Jack"]


@pytest.mark.parametrize("line", ["j'ai oublié mon mot de passe", "bah je vais dire nuage"])
def test_the_table_hears_the_same_whoever_the_spies_are(typed, line):
    heard = {}
    for seed in range(30):
        played = typed("play", "linq", "--players", "Ana,Bob,Cléa", "--seed", seed, lines=[line])
        if played.of("turn", "player")[0] == "Ana":
            spy = next(event["spy"] for event in played.all("role") if event["to"] == "Ana")
            heard[spy] = [event["event"] for event in played.events if event["to"] is None]
    assert heard[True] == heard[False]


def test_a_word_is_no_remark_for_being_spelt_like_one_or_like_a_caption(typed):
    lines = ["[Musique]", "musique", "mais", "maïs", "(rires)", "rire", "applaudissements"]
    run = typed("play", "linq", "--players", "A,B,C,D", lines=lines)
    assert run.of("word", "word") == ["musique", "maïs", "rire", "applaudissements"]
