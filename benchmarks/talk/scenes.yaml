# What each scene is made of. The lines are exact forms, so that no scene depends on the network.
#   cards    the words of piles 1 to 6, from the top left
#   scripts  the lines that lead from the deal to a scene
#   steps    the plain answer to each of the set-up's questions

fr:
  cards:
    - voiture auto char roue phare volant pneu
    - pomme fruit feuille tige
    - vache corne tache museau sabot animal
    - bateau voile mât coque drapeau
    - chat moustache patte queue oreille
    - maison porte toit fenêtre cheminée
  scripts:
    clue: []
    given: [nuage]
    vote: [nuage, table, chat, rouge, vent, pied, mer, lune]
    voted: [nuage, table, chat, rouge, vent, pied, mer, lune, "{A} et {B}"]
    table: []
    won: ["Lola, voiture, vache"]
    refused: ["Jack, vache, vitre"]
    sides: ["Lola, voiture, voile"]
    centre:  # everyone else wins first, so that Lola can take a card from any of them
      - Pedro, voiture, vache
      - Jack, mât, maison
      - Pedro, igloo, iceberg, piles 1 et 3
      - Zoé, kiwi, koala, piles 4 et 6
      - Lola, pomme, patte
    paused: [pause]
  steps:
    players: Lola, Pedro, Mamie, Jack
    done: c'est tout
    start: aucune
  agree: oui
  disagree: non
  challenge: conteste

en:
  cards:
    - car wheel headlight tyre bonnet
    - apple fruit leaf stem
    - cow horn spot udder animal
    - boat sail mast hull flag
    - cat whisker paw tail leg head
    - house door roof window chimney
  scripts:
    clue: []
    given: [cloud]
    vote: [cloud, table, cat, red, wind, foot, sea, moon]
    voted: [cloud, table, cat, red, wind, foot, sea, moon, "{A} and {B}"]
    table: []
    won: ["Lola, car, cow"]
    refused: ["Jack, cow, clutch"]
    sides: ["Lola, headlight, hull"]
    centre:
      - Pedro, car, cow
      - Jack, hull, house
      - Pedro, igloo, iceberg, piles 1 and 3
      - Zoé, kiwi, koala, piles 4 and 6
      - Lola, leaf, leg
    paused: [pause]
  steps:
    players: Lola, Pedro, Granny, Jack
    done: that's all
    start: none
  agree: "yes"
  disagree: "no"
  challenge: challenge
