"""How INICIO plays: simulated races, and the seconds that the voice takes from them."""
