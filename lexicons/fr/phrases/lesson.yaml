# What is said in any game's lesson. table.yaml explains the sections.
version: 1

words:
  play: c'est parti | on joue | on y va | passer la leçon | passe | on passe | on connaît | on connaît les règles
  next: suivant | la suite | on continue | continue
  back: précédent | retour | reviens

lines:
  opening: Voici les règles. Si vous les connaissez, dites « on joue ».
  try_again: Essayez encore.
  when_ready: Essayez-en d'autres, ou dites « on joue ».
  in_a_lesson: La leçon est en cours. Dites « suivant », ou « on joue ».
