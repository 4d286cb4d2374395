# The Chefs de mission. The first constraint is the rulebook's; the others, and every name and
# character here, are this project's own. A chief has a `theme`, or a `form`: a regular expression
# on the word's letters, in lower case and without accents.
version: 1
chiefs:
  dangereux:
    name: Rita Dynamite
    character: Elle ne dort bien qu'au bord d'un volcan.
    constraint: Tous vos mots doivent être dangereux.
    theme: dangereux
  animal:
    name: Noé Museau
    character: Tous ses informateurs ont des plumes ou des poils.
    constraint: Tous vos mots doivent être des animaux.
    theme: animal
  comestible:
    name: Gaston Gratin
    character: Il avale chaque message après l'avoir lu.
    constraint: Tous vos mots doivent se manger ou se boire.
    theme: comestible
  maison:
    name: Mamie Pantoufle
    character: Elle dirige le service sans quitter son salon.
    constraint: Tous vos mots doivent se trouver dans une maison.
    theme: maison
  nature:
    name: Flora Fougère
    character: Elle vit camouflée en buisson depuis dix ans.
    constraint: Tous vos mots doivent se trouver dans la nature.
    theme: nature
  bruyant:
    name: Barnabé Boucan
    character: C'est l'agent le moins discret du monde.
    constraint: Tous vos mots doivent faire du bruit.
    theme: bruyant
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
