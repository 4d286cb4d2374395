# What is said about the room: its microphones, and the players' voices.
# table.yaml explains the sections.
version: 1

words:
  skip: passe | je passe | on passe | suivant

lines:
  microphone_lost: Un micro ne répond plus. Rebranchez-le, ou tapez au clavier.
  microphone_back: Le micro est revenu.
  hearing_lost: Je n'arrive plus à vous comprendre. Tapez au clavier, ou réessayez dans un instant.
  hearing_back: Je vous comprends de nouveau.
  hard_room: J'ai du mal à vous entendre. Rapprochez le micro, baissez la musique, ou parlez un par un.
  fell_behind: J'ai pris du retard, et je n'ai pas tout entendu.
  ask_voice: >-
    {player}, pour que j'apprenne ta voix, dis quelques phrases : ton prénom, ce que tu as mangé, les
    jours de la semaine. Ou dis « passe ».
  more_voice: Encore quelques mots.
  voice_learnt: Merci, {player}.
  voice_skipped: Tant pis pour les voix. Chacun dira son prénom avant de jouer.
  no_earlier: Rien n'a été dit avant.
  no_later: Rien n'a été dit depuis.
  ask_few_words: Dites un ou deux mots, par exemple « une pomme ».
