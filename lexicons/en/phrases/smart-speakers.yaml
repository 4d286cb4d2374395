# What is said only through a smart speaker.
version: 1

words: {}

lines:
  puzzled: I didn't understand.
  back: I'm back.
  hall_full: I have too many tables already. Try again later.
