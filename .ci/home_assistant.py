"""Games through Home Assistant's own config flow and pipelines. `.ci/home-assistant` runs this.

It runs under Home Assistant's Python, and voicegm is another process. The speech is synthetic.
"""

import array
import asyncio
import json
import os
import re
import shlex
import socket
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

CARDS = ("papillon", "pingouin", "pyramide", "pélican", "prison", "poussin")
SECOND = 32_000  # bytes of sound
# The commands that docs/speakers.md says Home Assistant takes for itself.
TAKEN = {"annule", "annuler", "chut", "tais-toi", "annonce tout", "annonce les cartes"}


def requirements() -> None:
    """Print what the integrations that we load ask for in their manifests."""
    waiting, seen = ["wyoming", "hassio"], set()
    while waiting:
        seen.add(name := waiting.pop())
        manifest = files("homeassistant") / "components" / name / "manifest.json"
        about = json.loads(manifest.read_text())
        print(*about.get("requirements", ()), sep="\n")
        waiting += set(about.get("dependencies", ())) - seen


def converted(sound: bytes) -> bytes:
    ffmpeg = shlex.split("ffmpeg -loglevel error -i pipe: -ac 1 -ar 16000 -f s16le pipe:")
    return subprocess.run(ffmpeg, input=sound, stdout=subprocess.PIPE, check=True).stdout


def spoken(text: str) -> bytes:
    return converted(subprocess.check_output(["espeak-ng", "-vfr", "-s140", "--stdout", text]))


def loudness(sound: bytes) -> int:
    return max(array.array("h", sound))


class Reply(NamedTuple):
    heard: str
    text: str
    listens: bool
    local: bool  # Home Assistant has kept the turn for itself
    sound: bytes


class Speaker:
    """It runs one assistant's pipeline for each turn, as a voice device makes it do."""

    def __init__(self, hass, pipeline_id: str, device: str | None) -> None:
        self._hass, self._pipeline_id, self._device = hass, pipeline_id, device
        self._conversation = None

    def anew(self) -> "Speaker":
        """Give one that is in no conversation, so that no question of ours holds its turn."""
        return Speaker(self._hass, self._pipeline_id, None)

    async def say(self, said: str | bytes, *, aloud: bool = False) -> Reply:
        from homeassistant.components import assist_pipeline as assist
        from homeassistant.components import stt, tts
        from homeassistant.core import Context
        from homeassistant.helpers.chat_session import async_get_chat_session

        hass, events, typed = self._hass, {}, isinstance(said, str)
        run = assist.PipelineRun(
            hass,
            context=Context(),
            pipeline=assist.async_get_pipeline(hass, self._pipeline_id),
            start_stage=assist.PipelineStage.INTENT if typed else assist.PipelineStage.STT,
            end_stage=assist.PipelineStage.TTS if aloud else assist.PipelineStage.INTENT,
            event_callback=lambda event: events.update({event.type: event.data}),
            tts_audio_output="flac",
        )
        shape = stt.SpeechMetadata("fr", stt.AudioFormats.WAV, stt.AudioCodecs.PCM, 16, 16_000, 1)
        given = {"intent_input": said}
        if not typed:
            given = {"stt_metadata": shape, "stt_stream": microphone(said)}
        with async_get_chat_session(hass, self._conversation, context=None) as session:
            self._conversation = session.conversation_id
            turn = assist.PipelineInput(run=run, session=session, device_id=self._device, **given)
            await turn.execute(validate=True)
        assert "error" not in events, events["error"]
        output, sound = events["intent-end"]["intent_output"], b""
        if aloud:
            stream = tts.async_get_stream(hass, events["tts-end"]["tts_output"]["token"])
            sound = converted(b"".join([part async for part in stream.async_stream_result()]))
        reply = Reply(
            events["intent-start"]["intent_input"],
            output["response"]["speech"].get("plain", {}).get("speech", "").strip(),
            output["continue_conversation"],
            events["intent-end"]["processed_locally"],
            sound,
        )
        if self._device:
            print(f"  {self._device}: {reply.heard} -> {reply.text[:110]}", flush=True)
        return reply


async def microphone(sound: bytes):
    """A microphone never stops by itself, so someone must end the turn."""
    sound = bytes(SECOND // 2) + sound + bytes(28 * SECOND)
    for start in range(0, len(sound), 1024):
        yield sound[start : start + 1024]
        await asyncio.sleep(1024 / SECOND)
    raise AssertionError("nobody has ended the turn")


@asynccontextmanager
async def voicegm(folder: Path):
    """Run it, and give the port of its services."""
    deck, settings = folder / "deck.csv", folder / "config.yaml"
    deck.write_text("card,words\n" + "".join(f"{card},{card}\n" for card in CARDS), "utf-8")
    (folder / "passwords.txt").write_text("marteau\n")
    settings.write_text("words: {deck: deck.csv, passwords: passwords.txt}\nlinq: {target: 1}\n")
    options = "--host 127.0.0.1 --port 0 --wyoming 0 --no-https --json"
    command = shlex.split(f"python -m tests.seeded serve {options}")
    environment = os.environ | {"VOICEGM_HOME": str(folder)}
    booklets = ["voicegm", "booklets", "--players", "3", "--seed", "1", "--out", folder / "b.pdf"]
    subprocess.run(booklets, env=environment, check=True)
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            yield lambda: json.loads(server.stdout.readline())["wyoming_port"]
        finally:
            server.terminate()
    assert server.returncode == 130


@asynccontextmanager
async def home_assistant(folder: Path):
    """Start only its core, with one lamp: the `hass` command would also load its analytics."""
    from homeassistant import bootstrap, config_entries, core, core_config, loader, setup

    hass = core.HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await loader.async_get_custom_components(hass)
    await bootstrap.async_load_base_functionality(hass)
    settings = {"input_boolean": {"lampe": {"name": "Lampe"}}}
    for name in ("homeassistant", "wyoming", "input_boolean"):
        assert await setup.async_setup_component(hass, name, settings), name
        if name == "homeassistant":
            where = {"language": "fr", "internal_url": "http://127.0.0.1:8123"}
            await core_config.async_process_ha_core_config(hass, where)
    await hass.async_start()
    try:
        yield hass
    finally:
        await hass.async_stop(force=True)


async def add_voicegm(hass, port: int) -> None:
    flows = hass.config_entries.flow
    form = await flows.async_init("wyoming", context={"source": "user"})
    done = await flows.async_configure(form["flow_id"], {"host": "127.0.0.1", "port": port})
    await hass.async_block_till_done()
    assert (done["type"], done["title"]) == ("create_entry", "voicegm"), done
    assert {f"{kind}.voicegm" for kind in ("conversation", "stt", "tts")} <= {
        *hass.states.async_entity_ids()
    }


async def add_an_assistant(hass, name: str, **settings) -> str:
    from homeassistant.components import assist_pipeline as assist

    pipeline = await assist.async_create_default_pipeline(hass, "stt.voicegm", "tts.voicegm", name)
    await assist.async_update_pipeline(hass, pipeline, **settings)
    return pipeline.id


async def a_game_of_inicio(game: Speaker) -> None:
    assert (await game.say("On joue à INICIO avec Lola et Pedro.")).listens
    dealt = await game.say("Aucune.", aloud=True)

    print("Speech follows the table's rate and volume, though Home Assistant keeps it.")
    usual = await game.say("Le score.", aloud=True)
    await game.say("Moins vite.")
    slower = await game.say("Le score.", aloud=True)
    await game.say("Moins fort.")
    softer = await game.say("Le score.", aloud=True)
    assert usual.text == slower.text == softer.text
    assert len(slower.sound) > 1.05 * len(usual.sound)
    assert loudness(softer.sound) < 0.9 * loudness(slower.sound)

    print("So do chimes.")
    refused = await game.say("Lola, papillon, banane.", aloud=True)
    repeated = await game.say("Répète.", aloud=True)
    assert refused.text == repeated.text and len(refused.sound) > len(repeated.sound) + SECOND / 20

    print("A pause in the middle of a claim does not end the turn.")
    claim = spoken("papillon,") + bytes(SECOND) + spoken("pyramide.")
    asked = await game.say(claim, aloud=True)
    assert asked.heard == "papillon pyramide" and asked.listens

    print("A question that is repeated keeps the microphone open.")
    assert (await game.say("Répète.")).listens
    assert (await game.say("Il reste du fromage dans le frigo ?")).listens
    end = await game.say("C'était Lola.", aloud=True)
    if "revanche" not in end.text:  # the pair has earned a bonus, by where its piles lie
        end = await game.say("Pile " + re.search(r"Pile (\d) : prison", dealt.text)[1])
    assert "Lola gagne" in end.text
    assert not (await game.say("Non merci.")).listens


async def a_game_of_linq(game: Speaker) -> None:
    players = ("Anne", "Boris", "Chloé")
    await game.say(f"On joue à LINQ avec {', '.join(players)}.")
    assert "Ouvrez vos carnets" in (await game.say("Carnets imprimés.")).text
    assert " : chocolat." in (await game.say(spoken("Chocolat."), aloud=True)).text
    for word in ("banane", "tigre", "violon", "fourchette", "crevette"):
        assert f" : {word}." in (await game.say(word)).text
    for player in players:
        others = " et ".join(other for other in players if other != player)
        end = await game.say(f"{player}, je vote {others}.", aloud=True)
    assert "marteau" in end.text and "revanche" in end.text


async def the_house(hass, game: Speaker, house: Speaker, both: Speaker) -> None:
    from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

    async_expose_entity(hass, "conversation", lamp := "input_boolean.lampe", True)
    print("With a second assistant, the house works in the middle of a game.")
    for text in ("On joue à INICIO avec Zoé.", "Aucune.", "Allume la lampe."):
        await game.say(text)
    assert hass.states.is_state(lamp, "off")
    await house.say("Allume la lampe.")
    assert hass.states.is_state(lamp, "on")
    assert "Zoé" in (await game.say("Le score.")).text

    print("With one assistant that prefers local commands, it does too, and takes these of ours.")
    await both.say("Éteins la lampe.")
    assert hass.states.is_state(lamp, "off")
    taken = {text for text in commands() if (await both.anew().say(text)).local}
    assert taken == TAKEN, taken


def commands() -> set[str]:
    import yaml

    wordings = set()
    for path in (Path(__file__).parents[1] / "lexicons/fr/phrases").glob("*.yaml"):
        phrases = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
        answers = {key: phrases.get("words", {}).get(key, "") for key in ("yes", "no", "go_on")}
        for listed in (*phrases.get("commands", {}).values(), answers):
            wordings |= {one for line in listed.values() for one in re.split(r" *\| *", line)}
    assert len(wordings) > 100
    return {wording for wording in wordings if wording and "{" not in wording}


async def check(folder: Path) -> None:
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "it may have only loopback"
    async with voicegm(folder) as port, home_assistant(folder) as hass:
        await add_voicegm(hass, await asyncio.to_thread(port))
        ours = {"conversation_engine": "conversation.voicegm"}
        game = await add_an_assistant(hass, "Jeu", **ours, prefer_local_intents=False)
        both = await add_an_assistant(hass, "Tout", **ours, prefer_local_intents=True)
        house = await add_an_assistant(hass, "Maison")
        await a_game_of_inicio(Speaker(hass, game, "salon"))
        await a_game_of_linq(Speaker(hass, game, "cuisine"))
        await the_house(hass, *(Speaker(hass, one, "bureau") for one in (game, house, both)))
    print("Both games were played through Home Assistant.")


if __name__ == "__main__":
    if sys.argv[1] == "requirements":
        requirements()
    else:
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(asyncio.wait_for(check(Path(scratch)), 600))
