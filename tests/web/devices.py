"""A screen and its phones, which send what the pages send, at whatever time a test chooses."""

FOUR = ("Alexia", "Lola", "Pedro", "Jack")
SCREEN = None


class Devices:
    def __init__(self, server, game, *variants, phones=FOUR, others=()):
        self.server = server
        self.host, seats = server.table(*phones)
        self.tokens = {SCREEN: self.host, **seats}
        for name in others:
            self.seat("add" if name else "add_bot", name)
        server.ok(self.host, "start", game=game, variants=variants)

    @property
    def game(self):
        return self.server.view(self.host)["game"]

    @property
    def said(self):
        return self.server.said(self.host)

    @property
    def scores(self):
        return {player: score for player, score in self.game["scores"] if score}

    @property
    def asked(self):
        return (self.game["question"] or {}).get("about")

    def press(self, who, intent, target=None, **slots):
        """Give the reason for which the action is denied, if it is."""
        target = target or self.game["moment"]
        return self.server.act(self.tokens[who], intent, target=target, **slots).json().get("error")

    def type(self, who, text, target=None):
        self.server.ok(self.tokens[who], "say", text=text, target=target or self.game["moment"])

    def seat(self, action, player=""):
        self.server.ok(self.host, "seats", action=action, player=player)

    def join(self, name):
        joined = self.server.post(None, "join", code=self.host[:6], name=name).json()
        if "token" in joined:
            self.tokens[joined["player"]] = joined["token"]
        return joined.get("error")

    def give(self, word):
        """Play the word of whoever is awaited, and give their name."""
        player = self.game["turn"]
        assert self.press(player if player in self.tokens else SCREEN, "clue", words=[word]) is None
        return player

    def finish_the_words(self):
        while self.game["phase"] == "words":
            self.give("nuage")

    def spies(self):
        """Give the spies and the innocents among the phones that are playing."""
        playing = [player for player in self.game["players"] if player in self.tokens]
        spy = {player: self.server.ok(self.tokens[player], "role")["spy"] for player in playing}
        return [p for p in playing if spy[p]], [p for p in playing if not spy[p]]
