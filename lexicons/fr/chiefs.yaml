# The Chefs de mission. The first constraint is the rulebook's; the others, and every name and
# character here, are this project's own. A chief has a `theme`, or a `form`: a regular expression
# on the word's letters, in lower case and without accents.
version: 1
# A table's own constraint is one of ours if it holds one of its `cues`, or `begins` and a letter,
# and nothing else but words of the `frame`.
begins: commencer débuter initiale en par
frame: >-
  mot chose truc objet nom quelque que qu' qui tout tous chaque nos notre vos ce c' ça cela il ils
  on se s' y être devoir falloir pouvoir faire trouver avoir dire donner dans en avec sur ou pour
  rapport lien lié thème seulement uniquement rien par lettre
chiefs:
  dangereux:
    name: Rita Dynamite
    character: Elle ne dort bien qu'au bord d'un volcan.
    constraint: Tous vos mots doivent être dangereux.
    theme: dangereux
    cues: dangereux danger
  animal:
    name: Noé Museau
    character: Tous ses informateurs ont des plumes ou des poils.
    constraint: Tous vos mots doivent être des animaux.
    theme: animal
    cues: animal bête bestiole animalier
  comestible:
    name: Gaston Gratin
    character: Il avale chaque message après l'avoir lu.
    constraint: Tous vos mots doivent se manger ou se boire.
    theme: comestible
    cues: comestible manger mangeable nourriture aliment bouffe boire boisson
  maison:
    name: Mamie Pantoufle
    character: Elle dirige le service sans quitter son salon.
    constraint: Tous vos mots doivent se trouver dans une maison.
    theme: maison
    cues: maison
  nature:
    name: Flora Fougère
    character: Elle vit camouflée en buisson depuis dix ans.
    constraint: Tous vos mots doivent se trouver dans la nature.
    theme: nature
    cues: nature naturel
  bruyant:
    name: Barnabé Boucan
    character: C'est l'agent le moins discret du monde.
    constraint: Tous vos mots doivent faire du bruit.
    theme: bruyant
    cues: bruyant bruit sonore boucan
  lettre-p:
    name: Paula Pipelette
    character: Elle parle peu, paraît-il.
    constraint: Tous vos mots doivent commencer par P.
    form: p.*
  lettre-c:
    name: Colonel Cactus
    character: Ce chef coriace classe chaque cachotterie.
    constraint: Tous vos mots doivent commencer par C.
    form: c.*
  voyelle:
    name: Ursule Ouistiti
    character: Elle trouve les consonnes très mal élevées.
    constraint: Tous vos mots doivent commencer par une voyelle.
    form: "[aeiouy].*"
  court:
    name: Max Express
    character: Il paie ses télégrammes à la lettre.
    constraint: Vos mots doivent avoir cinq lettres au plus.
    form: .{1,5}
  long:
    name: Marie-Philomène Tirelarigot
    character: Aucun de ses rapports ne tient dans une valise.
    constraint: Vos mots doivent avoir huit lettres au moins.
    form: .{8,}
  sans-e:
    name: Igor Fantomatik
    character: Il manque une touche à sa machine à écrire.
    constraint: Vos mots ne doivent pas contenir de E.
    form: "[^e]+"
