# The models that voicegm can fetch. docs/training.md describes the weights beside this file.
# `hub` is a Hugging Face repository and `url` a zip file or a wheel; `files` are those wanted of it.
# An archive has its `sha256`, and each of a hub's files has its own after its name. A model with
# none has never been fetched from that address by us. `megabytes` is the download's.
# For each engine and language, the first model listed is the default.
version: 1
models:
  whisper-small:
    engine: whisper
    languages: [fr, en]
    hub: openai/whisper-small
    revision: 973afd24965f72e36ca33b3055d56a652f456b4d
    files:
      config.json: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
      tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b
    adapter: whisper-small-adapter.safetensors
    megabytes: 970
    credit: OpenAI, Apache-2.0
  whisper-turbo:
    engine: whisper
    languages: [fr, en]
    hub: openai/whisper-large-v3-turbo
    revision: 41f01f3fe87f28c78e2fbf8b568835947dd65ed9
    files:
      config.json: c5b526b3e3cd64cd8940dabb45e8ba726629e22d8ed389c29b552f9140daf04a
      tokenizer.json: 297b13372ac43916285644fb9687add3cc62ee2a1adb60da3dc25cc94c1871fd
      model.safetensors: 542566a422ae4f3fd23f1ba11add198fca01bbf82e66e6a2857b3f608b1eb9d1
    megabytes: 1620
    credit: OpenAI, MIT
  whisper-base:
    engine: whisper
    languages: [fr, en]
    hub: openai/whisper-base
    revision: e37978b90ca9030d5170a5c07aadb050351a65bb
    files:
      config.json: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
      tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
    megabytes: 293
    credit: OpenAI, Apache-2.0
  whisper-tiny:
    engine: whisper
    languages: [fr, en]
    hub: openai/whisper-tiny
    revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
    files:
      config.json: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
      tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
    megabytes: 154
    credit: OpenAI, Apache-2.0
  vosk-model-small-fr-0.22:
    engine: vosk
    languages: [fr]
    url: https://alphacephei.com/vosk/models/vosk-model-small-fr-0.22.zip
    megabytes: 41
    credit: Alpha Cephei, Apache-2.0
  vosk-model-small-en-us-0.15:
    engine: vosk
    languages: [en]
    url: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
    megabytes: 40
    credit: Alpha Cephei, Apache-2.0
  fr_core_news_md:
    engine: spacy
    languages: [fr]
    hub: spacy/fr_core_news_md
    files: [vocab/strings.json, vocab/key2row, vocab/vectors]
    megabytes: 45
    credit: Explosion, LGPL-LR
  en_core_web_md:
    engine: spacy
    languages: [en]
    hub: spacy/en_core_web_md
    files: [vocab/strings.json, vocab/key2row, vocab/vectors]
    megabytes: 35
    credit: Explosion, MIT
  fr_FR-siwis-medium:
    engine: piper
    languages: [fr]
    hub: rhasspy/piper-voices
    files:
      - fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx.json
      - fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx
    megabytes: 63
    credit: Rhasspy, from the SIWIS recordings, CC BY 4.0
  en_US-ljspeech-medium:
    engine: piper
    languages: [en]
    hub: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    files:
      en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json:
        141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
      en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx:
        6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    megabytes: 64
    credit: Bryce Beattie, from public-domain recordings
  en_US-john-medium:
    engine: piper
    languages: [en]
    hub: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    files:
      en/en_US/john/medium/en_US-john-medium.onnx.json:
        af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
      en/en_US/john/medium/en_US-john-medium.onnx:
        789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
    megabytes: 64
    credit: Bryce Beattie, from public-domain recordings
  en_GB-cori-high:
    engine: piper
    languages: [en]
    hub: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    files:
      en/en_GB/cori/high/en_GB-cori-high.onnx.json:
        9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
      en/en_GB/cori/high/en_GB-cori-high.onnx:
        470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    megabytes: 114
    credit: Bryce Beattie, from public-domain recordings
  resemblyzer:  # its makers publish the weights only in their wheel
    engine: speaker
    languages: [fr, en]
    url: https://files.pythonhosted.org/packages/d9/b5/d897d5de5b2123a1ad5d32e8e007d83f76582f5c32c60992577263bd7c7e/Resemblyzer-0.1.4-py3-none-any.whl
    files: [resemblyzer/pretrained.pt]
    sha256: 8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f
    megabytes: 16
    credit: Resemble AI, Apache-2.0
