# The demo's players, who are synthetic voices, and the words that they choose from.
version: 1
players: Lola Pedro Camille Victor
password: marteau
spies: outil bricolage chantier menuisier atelier travail construction maison
innocents: chocolat montagne voiture musique vacances téléphone cinéma dimanche
