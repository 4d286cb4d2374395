"""The voice's worker, with pyttsx3's real drivers over stand-ins for Windows and for macOS.

STAND_IN names the system, and STAND_IN_LOG a file that gets a line for each sentence. A sentence
lasts a twentieth of a second for each character.
"""

import json
import os
import runpy
import sys
import threading
from pathlib import Path
from types import SimpleNamespace as Fake

import numpy as np
import pyttsx3
import soundfile

WORKER = Path(__file__).parents[2] / "voicegm/voice/worker.py"
WINDOWS_VOICES = {"EN-US_DAVID": "409", "FR-CA_CAROLINE": "C0C", "FR-FR_HORTENSE": "40C"}
MAC_VOICES = {
    "com.apple.eloquence.en-GB.Eddy": "en_GB",
    "com.apple.eloquence.fr-FR.Eddy": "fr_FR",
    "com.apple.speech.synthesis.voice.Albert": "en_US",
    "com.apple.voice.compact.en-US.Samantha": "en_US",
    "com.apple.voice.compact.fr-CA.Amelie": "fr_CA",
    "com.apple.voice.compact.fr-FR.Thomas": "fr_FR",
}


def speak(text, path, form, voice, rate):
    with open(path, "wb") as file:
        soundfile.write(file, np.full(len(text) * 22_050 // 20, 0.5), 22_050, "PCM_16", format=form)
    with open(os.environ["STAND_IN_LOG"], "a") as log:
        print(json.dumps({"text": text, "voice": voice, "rate": rate}), file=log)


def windows():
    """SAPI speaks to a file at once, and tells of the stream's end when messages are pumped."""
    messages = []
    tokens = [
        Fake(
            Id=f"HKEY_LOCAL_MACHINE\\Tokens\\TTS_MS_{name}_11.0",
            GetDescription=lambda name=name: f"Microsoft {name[6:].title()} Desktop",
            GetAttribute={"Language": code, "Gender": "Female", "Age": "Adult"}.get,
        )
        for name, code in WINDOWS_VOICES.items()
    ]

    class SpVoice:
        Voice, AudioOutputStream = tokens[0], None

        def GetVoices(self):
            return tokens

        def Speak(self, text):
            if "panne" in text:
                raise OSError("SPERR_DEVICE_BUSY")
            speak(text, self.AudioOutputStream.path, "WAV", self.Voice.Id, self.Rate)
            messages.append(self.sink)

    class SpFileStream:
        def Open(self, path, mode):
            self.path = path

        def close(self):
            pass

    def pump():
        while messages:
            messages.pop()._ISpeechVoiceEvents_EndStream(1, 0)

    classes = {"sapi.spvoice": SpVoice, "sapi.spfilestream": SpFileStream}
    client = Fake(
        CreateObject=lambda name: classes[name.lower()](),
        GetEvents=lambda source, sink: setattr(source, "sink", sink),
    )
    return {
        "comtypes": Fake(client=client),
        "comtypes.client": client,
        "comtypes.gen": Fake(SpeechLib=Fake(SSFMCreateForWrite=3)),
        "pythoncom": Fake(PumpWaitingMessages=pump),
    }


def macos():
    """AppKit speaks only while the run loop turns. It writes AIFF, unless it is stopped first."""
    work, stoppers = [], []

    class NSObject:
        @classmethod
        def alloc(cls):
            return cls()

        def init(self):
            return self

    class Stopper(NSObject):
        addRunLoopStopper_toRunLoop_ = staticmethod(lambda one, _: stoppers.append(one))
        removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: stoppers.pop())

        def shouldRun(self):
            return not self.shouldStop

    class Synthesizer(NSObject):
        availableVoices = staticmethod(MAC_VOICES.keys)

        @staticmethod
        def attributesForVoice_(voice):
            name, locale = voice.rpartition(".")[2], MAC_VOICES[voice]
            return {"VoiceIdentifier": voice, "VoiceName": name, "VoiceLocaleIdentifier": locale}

        def initWithVoice_(self, voice):
            self.set = {"Voice": voice, "Volume": 1.0}
            return self

        def __getattr__(self, name):
            if name.startswith("set"):
                return lambda value: self.set.update({name[3:-1]: value})
            return lambda: self.set[name.title()]

        def startSpeakingString_toURL_(self, text, url):
            def finish():
                if self.speaking:
                    speak(text, url, "AIFF", self.voice(), self.rate())
                    self.delegate().speechSynthesizer_didFinishSpeaking_(self, True)

            self.speaking = True
            work.append(finish)

        def stopSpeaking(self):
            self.speaking = False

    def turn(*_):
        if pending := bool(work):
            work.pop(0)()
        return pending

    def schedule(_, target, selector, *__):
        work.append(lambda: getattr(target, selector.replace(":", "_"))(None))

    loop = Fake(limitDateForMode_=lambda _: None, runMode_beforeDate_=turn)
    helper = Fake(
        PyObjCAppHelperRunLoopStopper=Stopper,
        stopEventLoop=lambda: stoppers and stoppers[-1].stop(),
    )
    return {
        "objc": Fake(python_method=lambda method: method, super=super),
        "AppKit": Fake(NSSpeechSynthesizer=Synthesizer),
        "Foundation": Fake(
            NSURL=Fake(fileURLWithPath_=str),
            NSDate=Fake(dateWithTimeIntervalSinceNow_=float),
            NSDefaultRunLoopMode="default",
            NSObject=NSObject,
            NSRunLoop=Fake(currentRunLoop=lambda: loop),
            NSTimer=Fake(scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule),
        ),
        "PyObjCTools": Fake(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }


def never_in_vain(event, timeout=None):
    """There is no other thread here, so a wait for what has not happened would run its course."""
    assert event.is_set(), f"it waits {timeout} s for nothing"


if __name__ == "__main__":
    sys.platform = os.environ["STAND_IN"]
    sys.modules |= {"win32": windows, "darwin": macos}[sys.platform]()
    assert pyttsx3.Engine().driver_name in ("sapi5", "nsss")
    threading.Event.wait = never_in_vain
    runpy.run_path(str(WORKER), run_name="__main__")
