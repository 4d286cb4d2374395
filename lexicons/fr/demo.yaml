# The demo's players, who are synthetic voices, and the words that they choose from.
version: 1
players: Lola Camille Philippe Sacha
password: marteau
spies: [un outil, la construction, du métal, un atelier, un chantier, le bricolage]
innocents: [du chocolat, une voiture, la musique, un téléphone, le cinéma, une chaussure]
