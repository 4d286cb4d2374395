# What is said about the room: its microphones, and the players' voices.
version: 1

words:
  skip: skip | I pass | pass | next

lines:
  microphone_lost: A microphone has stopped. Plug it back in, or type.
  microphone_back: The microphone is back.
  hearing_lost: I can no longer understand you. Type, or try again in a moment.
  hearing_back: I can understand you again.
  hard_room: I'm finding it hard to hear you. Bring the microphone closer, turn the music down, or speak one at a time.
  fell_behind: I fell behind, and did not hear everything.
  ask_voice: >-
    {player}, so that I can learn your voice, say a few sentences: your name, what you had for lunch,
    the days of the week. Or say “skip”.
  more_voice: A few more words.
  voice_learnt: Thank you, {player}.
  voice_skipped: Never mind the voices. Say your name before each move.
  no_earlier: Nothing was said before that.
  no_later: Nothing has been said since.
  ask_few_words: Say a word or two, such as “an apple”.
