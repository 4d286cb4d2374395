"""The real voice, in the computer's earphone."""

import pytest

from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line
from voicegm.session.earphone import Earphone


@pytest.mark.parametrize("players", ["A,Bo,Cy,Di", "A,Bo,Cy,Di,Eve,Marie-Charlotte"])
@pytest.mark.parametrize("rate", [110, 260])
def test_every_role_lasts_as_long(typed, synthesiser, monkeypatch, players, rate):
    class Output(list):
        play = list.append

    monkeypatch.setattr(synthesiser, "rate", rate)
    roles, played = typed("play", "linq", "--players", players, "--seed", 1).all("role"), Output()
    earphone = Earphone(synthesiser, played, pytest.fail)
    for role in roles:
        earphone.show(Line("role", role["text"]), "Voilà.", Manner(rate, 100), len(roles))
    assert len({len(synthesiser.render(role["text"])) for role in roles}) > 1
    assert len(played) == len(roles)
    assert len({len(clip.sound) for clip in played}) == 1
