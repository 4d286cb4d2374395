# The models that voicegm can fetch. No weights live in this repository.
# `hub` is a Hugging Face repository and `url` a zip file. `megabytes` is the size of the download.
# For each engine and language, the first model listed is the default.
version: 1
models:
  whisper-small:
    engine: whisper
    languages: [fr, en]
    hub: openai/whisper-small
    revision: 973afd24965f72e36ca33b3055d56a652f456b4d
    sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b
    megabytes: 970
    credit: OpenAI, Apache-2.0
  whisper-base:
    engine: whisper
    languages: [fr, en]
    hub: openai/whisper-base
    revision: e37978b90ca9030d5170a5c07aadb050351a65bb
    sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
    megabytes: 293
    credit: OpenAI, Apache-2.0
  whisper-tiny:
    engine: whisper
    languages: [fr, en]
    hub: openai/whisper-tiny
    revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
    sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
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
    megabytes: 45
    credit: Explosion, LGPL-LR
  en_core_web_md:
    engine: spacy
    languages: [en]
    hub: spacy/en_core_web_md
    megabytes: 35
    credit: Explosion, MIT
