# The demo's players, who are synthetic voices, and the words that they choose from.
version: 1
players: Lola Peter Emily Victor
password: hammer
spies: [a carpenter, a workshop, a builder, metal, construction, a toolbox]
innocents: [chocolate, a mountain, a bicycle, music, a holiday, a telephone]
