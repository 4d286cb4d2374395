"""Whole games through `serve --wyoming`, with a new connection for each turn."""

import re

import pytest
from wyoming.info import Describe, Info

from tests.smart_speakers.command import until
from tests.smart_speakers.home_assistant import Speaker, exchange
from tests.smart_speakers.material import CLUES, PASSWORD, PLAYERS, others, piles, whose_turn


def inicio(speaker, players="Lola et Pedro", variant="Aucune."):
    assert "variantes" in speaker.say(f"On joue à INICIO avec {players}.")
    return piles(speaker.say(variant))


def linq(speaker, variant="Carnets imprimés."):
    assert "variante" in speaker.say("On joue à Link avec Dauphin, Pigeon et Gorille.")
    return speaker.say(variant)


def assert_no_secret(speaker):
    sent = repr(speaker.wire).lower()
    assert "partie de linq" in sent
    assert not re.search(f"{PASSWORD}|ton rôle|innocent|spy|password", sent)


def test_it_offers_what_home_assistant_needs_and_no_intents(port):
    info = Info.from_event(exchange(port, [Describe()], "info")[0])
    models = [info.handle[0].models[0], info.asr[0].models[0], info.tts[0].voices[0]]
    assert [(model.installed, model.languages) for model in models] == [(True, ["fr"])] * 3
    assert (info.intent, info.satellite) == ([], None)
    assert not info.asr[0].requires_external_vad


def test_a_whole_game_of_inicio_from_another_recognisers_text(speaker):
    first = speaker.say("Lola, pattes, pomme.")
    assert "Aucune partie" in first and "LINQ ou à INICIO" in first
    if "Toujours avec" in speaker.say("On joue à initiaux."):
        speaker.say("Non.")
    assert speaker.say("Lola, Pedro.") == "J'ai Lola et Pedro."
    assert speaker.listens
    speaker.say("C'est tout !")
    cards = piles(speaker.say("Aucune."))
    assert not speaker.listens
    assert "même lettre" in speaker.say(f"Pedro, {cards[1]}, banane.")
    end = speaker.say(f"Lola : {cards[1].title()}, {cards[2]} !")
    assert "Lola, 2 cartes" in end and "Lola gagne" in end and "revanche" in end
    assert "La soirée revient à Lola" in speaker.say("Non merci.")


@pytest.mark.parametrize("form", ["{word}.", "{player} : {word} !", "{player}: {low}"])
def test_a_whole_game_of_linq_with_printed_booklets(speaker, form):
    answer = linq(speaker)
    assert "Ouvrez vos carnets au numéro" in answer
    for word in CLUES:
        player = whose_turn(answer)
        answer = speaker.say(form.format(player=player, word=word.title(), low=word))
        assert answer.startswith(f"{player} : {word}.")
    for player in PLAYERS:
        assert_no_secret(speaker)
        answer = speaker.say(f"{player}, je vote {' et '.join(others(player))}.")
    assert f"Le mot de passe était « {PASSWORD} »" in answer and "revanche" in answer


def test_phones_get_the_roles_and_the_speaker_tells_what_they_played(server, speaker):
    asked = linq(speaker, "Aucune.")
    code = re.search(r"code ([\d ]+)", asked)[1]
    assert code in speaker.say("Quel est le code ?")
    phones = {name: server.post("join", code=code, name=name)["token"] for name in PLAYERS}
    until(lambda: "Partie de LINQ" in speaker.say("C'est bon."))
    roles = [server.post("role", token)["text"] for token in phones.values()]
    assert any(PASSWORD in role for role in roles)
    for question in ("Quel est mon rôle ?", "Répète.", "Historique.", "Dauphin: mon rôle"):
        speaker.say(question)
    first = whose_turn(speaker.say("À qui le tour ?"))
    server.post("act", phones[first], intent="clue", words=CLUES[:1])
    answer = speaker.say(CLUES[1])
    assert answer.startswith(f"{first} : {CLUES[0]}.") and CLUES[1] in answer
    for word in CLUES[2:]:
        assert CLUES[0] not in answer or word == CLUES[2]
        answer = speaker.say(word)
    for name, token in phones.items():
        speaker.say("Score.")
        assert_no_secret(speaker)
        server.post("act", token, intent="vote", players=others(name))
    assert PASSWORD in speaker.say("Répète.")


def test_two_devices_play_two_games_and_no_device_has_a_third(port):
    kitchen, lounge, nameless = (Speaker(port, name) for name in ("kitchen", "lounge", None))
    cards, opening = inicio(kitchen), linq(lounge)
    assert "Aucune partie" in nameless.say("Banane.")
    inicio(nameless, "Zoé")
    assert lounge.say("Banane.").startswith(f"{whose_turn(opening)} : banane.")
    assert "Pedro gagne" in kitchen.say(f"Pedro, {cards[1]}, {cards[2]}.")
    assert "Zoé, 0 carte" in Speaker(port, None).say("Score ?")
    assert "banane" in lounge.say("Les mots.")


def test_a_name_said_alone_goes_with_the_next_turn_but_half_a_claim_does_not(speaker):
    cards = inicio(speaker)
    assert "Il faut deux mots" in speaker.say(f"Lola, {cards[1]}.")
    assert "pas compris" in speaker.say(f"{cards[2]}.")
    assert (speaker.say("Pedro."), speaker.listens) == ("Je t'écoute, Pedro.", True)
    assert "Pedro gagne" in speaker.say(f"{cards[1]}, {cards[2]}.")


def test_a_question_stands_until_it_is_answered(speaker):
    cards = inicio(speaker)
    assert "Qui a parlé" in speaker.say(f"{cards[1]}, {cards[2]}.")
    assert speaker.listens
    for listens in (True, True, False):  # or the room's talk would keep it listening for ever
        assert "Qui a parlé" in speaker.say("Il reste du fromage dans le frigo ?")
        assert speaker.listens == listens
    assert "Qui a parlé" in speaker.say("Répète.")
    assert speaker.listens
    assert "Lola gagne" in speaker.say("C'était Lola.")


def test_every_turn_is_answered(speaker):
    odd = ["", " ", "…", "[Musique]", "Stop.", "Répète.", "x" * 5000, "\x1b[2J\x00", ":", "Lola:"]
    for text in odd:
        speaker.say(text)
    inicio(speaker)
    for text in [*odd, "Pause.", *odd]:
        assert "\x1b" not in speaker.say(text)


def test_asking_for_a_game_in_the_middle_of_another_needs_a_yes(speaker):
    cards = inicio(speaker)
    assert "On quitte" in speaker.say("On joue à LINQ.")
    assert piles(speaker.say("Non.")) == cards
    speaker.say("On joue à LINQ avec Anne, Bob et Zoé.")
    assert speaker.say("Oui.").startswith("J'ai Anne, Bob et Zoé. Une variante ?")


def test_bots_are_told_in_the_answer(speaker):
    speaker.say("On joue à LINQ avec Dauphin et deux robots.")
    told = " ".join(speaker.say(text) for text in ("Carnets imprimés.", "Banane.", "Tigre."))
    assert "Robin : " in told and "Gaston : " in told and "Dauphin : tigre" in told
    assert told.rpartition("Trois !")[2].count("Dauphin") == 1


def test_two_names_are_a_vote_and_a_puzzling_turn_says_what_is_awaited(speaker):
    linq(speaker)
    for word in CLUES:
        speaker.say(word)
    assert re.search("pas compris.*(vote|désignes|toi)", speaker.say("Banane."))
    answers = [speaker.say("Dauphin et Pigeon.") for _ in PLAYERS]
    assert "Les espions étaient" in answers[-1]


def test_a_newcomer_is_told_to_take_a_phone_rather_than_dealt_a_role_unseen(server, speaker):
    code = re.search(r"code ([\d ]+)", linq(speaker, "Aucune."))[1]
    for name in PLAYERS:
        server.post("join", code=code, name=name)
    until(lambda: "Partie de LINQ" in speaker.say("C'est bon."))
    answer = speaker.say("Zoé nous rejoint.")
    assert code in answer and "redistribue" not in answer
    assert "attend un téléphone" in speaker.say(f"{PLAYERS[0]} change de téléphone.")
    assert server.post("join", code=code, name=PLAYERS[0])["player"] == PLAYERS[0]


def test_the_same_words_are_another_text_to_a_cache_only_when_they_sound_otherwise(speaker):
    inicio(speaker)
    texts = []
    for request in ("Pourquoi ?", "Pourquoi ?", "Moins vite.", "Plus fort."):
        speaker.say(request)
        texts.append((speaker.say("Le score."), speaker.marked))
    assert len({words for words, _ in texts}) == 1
    assert texts[0] == texts[1] and len(set(texts)) == 3
    words = speaker.say("Lola, papillon, banane.")
    with_its_chime = speaker.marked
    assert speaker.say("Répète.") == words and speaker.marked != with_its_chime
