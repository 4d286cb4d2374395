# The demo's players, who are synthetic voices, and the words that they choose from.
version: 1
players: Lola Peter Emily Victor
password: hammer
spies: carpenter workshop builder metal repair handle construction toolbox
innocents: chocolate mountain bicycle music holiday telephone cinema Sunday
