# What is said only through a smart speaker.
version: 1

words:
  code: what is the code | what's the code | add a phone
  new_phone: is changing phones | has a new phone

lines:
  no_game: No game is being played.
  puzzled: I didn't understand.
  listening: I'm listening, {player}.
  answer_first: Answer me first.
  back: I'm back.
  hall_full: I have too many tables already. Try again later.
  game_elsewhere: Your game is open elsewhere, on my computer.
  fault: Something has gone wrong. My computer shows what.
