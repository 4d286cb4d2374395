# voicegm runs without this file; every value below is the default.
# Pass a copy with --config FILE, or save it as config.yaml in the folder that `voicegm doctor` names.
version: 1

lang: fr  # or en

hearing:
  engine: whisper  # or vosk
  model:  # a name from `voicegm models`, or a folder. Empty: whisper-small, or Vosk's small model
  microphone:  # part of a device's name. Empty: the system's default
  pause: 0.29  # seconds of quiet that end an utterance
  threads: 0  # 0: one for each core, up to four
  # The game master takes its own voice out of the microphone, so that players can speak over it.
  # Where that fails, or with false here, it is deaf while it speaks.
  cancel_echo: true
  second_opinion: true  # ask whisper-turbo when in doubt, once it has been fetched
  while_speaking: false  # true: never deaf. For headphones, or a speakerphone that cancels its echo
  microphones: {}  # players' own, as part of a device's name, with a channel if need be: {Lola: "USB#2"}
  voices: false  # true: tell the players apart by voice
  server:  # a Wyoming speech-to-text server that hears in our place, as HOST:PORT

voice:
  engine:  # piper or system. Empty: Piper on Linux, and the system's voice on Windows and macOS
  name:  # part of a system voice's name; for Piper, a voice or a folder. Empty: the language's default
  rate: 165  # words a minute
  volume: 100  # percent
  server:  # a Wyoming text-to-speech server that speaks in our place, as HOST:PORT
  loudspeaker:  # part of a device's name. Empty: the system's default
  earphone:  # a second device, in which LINQ roles are spoken. Empty: they are shown on screen
  echo: 0.25  # seconds of deafness after each line; raise it for a Bluetooth loudspeaker

linq:
  target: 3  # points that end the game
  # false: a spy's family word stands in silence, and the spies cannot score that round.
  # true: the round stops at once and is dealt again.
  strict_family: false

inicio:
  # false: only accepted claims use up their words, so a mishearing costs nothing.
  # true: the rulebook's own rule, in which every word said is used up.
  every_word_counts: false
  # false: colours, shapes and "thing" do not count in a triple.
  any_word_in_triples: false
  layout:  # piles 1 2 3 lie above 4 5 6. These pairs, and neighbours in a row, share an edge
    sides: [[1, 4], [3, 6]]
    centre: [[2, 5]]
    rows: [[1, 2, 3], [4, 5, 6]]

words:  # your own, as text, CSV, .xlsx or YAML (docs/own-words.md). Paths start from this file's folder
  passwords: []  # dealt in place of the built-in ones
  themes: []  # each becomes a Chef de mission
  deck:  # in place of the built-in deck

esphome:  # the voice devices of `voicegm party` (docs/speakers.md)
  key:  # their encryption key. Empty: they have none
  device_keys: {}  # where keys differ: {kitchen.local: "…=", 192.168.1.31: null}
