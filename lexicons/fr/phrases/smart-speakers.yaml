# What is said only through a smart speaker. table.yaml explains the sections.
version: 1

words: {}

lines:
  puzzled: Je n'ai pas compris.
  back: Me revoilà.
  hall_full: J'ai déjà trop de tables. Réessayez plus tard.
