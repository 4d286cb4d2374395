"""An evening that stops at every view of the pages, for the tests that look at them."""

from playwright.sync_api import expect

from tests.web.pages import press, start

THREE = ["Lola", "Pedro", "Mamie"]
EIGHT = [
    *("Marie-Christine", "Maximilien", "Jean-Baptiste", "Grand-mère Marguerite"),
    *("Anne-Charlotte", "Pierre-Emmanuel", "Bartholomew", "Mohammed Amine"),
]
WORDS = ["tronçonneuse", "tigre", "mitraillette", "avalanche", "requin", "crocodile", "dynamite"]


class Tour:
    """The first player has the phone that is looked at, and the last two have none."""

    def __init__(self, room, names, **options):
        self.room, self.server, self.names = room, room.server, names
        self.screen, self.phone = room.screen(**options), room.phone(names[0], **options)
        self.tokens = {names[0]: self.phone.evaluate("localStorage.seat")}
        for name in names[1:-2]:
            self.tokens[name] = self.server.ok(None, "join", code=room.code, name=name)["token"]
        for name in names[-2:]:
            self.host("seats", action="add", player=name)
        expect(self.screen.locator(".players li")).to_have_count(len(names))

    def host(self, path, **body):
        self.server.ok(self.room.host, path, **body)

    @property
    def view(self):
        return self.server.view(self.room.host)

    def both(self, name, selector):
        for page in (self.screen, self.phone):
            expect(page.locator(f"{selector}:visible").first).to_be_visible()
        return name, self.screen, self.phone

    def only(self, name, page, selector):
        expect(page.locator(f"{selector}:visible").first).to_be_visible()
        return name, page

    def __iter__(self):
        """Give each view's name, then the pages that show it."""
        yield "lobby", self.screen, self.phone
        yield from self.linq()
        yield from self.inicio()
        self.host("end", evening=True)
        yield self.both("podium", ".podium")

    def lesson(self, game):
        steps = self.view["lesson"]["steps"]
        press(self.screen, "Précédent")  # it then waits for the table
        for step in range(steps):
            for page in (self.screen, self.phone):
                expect(page.locator(".dots [data-on]")).to_have_count(step + 1)
            if step in (0, steps - 3, steps - 2):
                yield f"{game} lesson {step + 1}", self.screen, self.phone
            if step < steps - 1:
                press(self.screen, "Suivant")
        for word in {"linq": ["enneigé"], "inicio": ["pomme", "porte"]}[game]:
            press(self.phone, word)
        yield self.both(f"{game} practice", ".ruling")
        press(self.screen, "On joue !")

    def linq(self):
        screen, phone, you = self.screen, self.phone, self.names[0]
        start(screen, "LINQ", "Chef de mission", lesson=True)
        yield from self.lesson("linq")
        expect(screen.locator(".round")).to_be_visible()
        while (game := self.view["game"])["phase"] == "words":
            if game["turn"] == you and len(game["words"]) < len(self.names):
                yield self.only("linq, your turn", phone, ".clue")
                phone.get_by_label("Ton mot").fill("liberté")
                phone.keyboard.press("Enter")
                yield self.only("linq, the private step", phone, ".objection")
            if len(game["words"]) == len(self.names) + 1:
                yield self.both("linq words", ".ruling")
            self.host("act", intent="clue", words=[WORDS[len(game["words"]) % len(WORDS)]])
        yield self.only("linq ballot", phone, ".ballot")
        named = self.names[1:4:2] if len(self.names) > 3 else self.names[1:]
        for token in self.tokens.values():
            self.server.ok(token, "act", intent="vote", players=named)
        expect(phone.locator(".own-vote")).to_contain_text(named[0])
        expect(screen.locator(".ballot")).to_be_visible()
        yield "linq votes", screen, phone
        for name in self.names[-2:]:
            self.host("act", intent="vote", author=name, players=named)
        self.host("act", intent="hush")
        yield self.both("linq reveal", ".gain")
        self.host("start", game="linq", variants=["box", "pointing"])
        expect(screen.locator(".round h2")).to_contain_text("dites-moi le résultat")
        yield self.only("linq with the box", screen, ".round")
        self.host("end")

    def inicio(self):
        screen, phone, names = self.screen, self.phone, self.names
        screen.get_by_role("radio", name="INICIO").check()
        screen.get_by_label("En équipes").check()
        yield self.only("lobby with teams", screen, ".teams")
        screen.get_by_label("En équipes").set_checked(len(names) % 2 == 0)
        for page in (screen, phone):
            press(page, "Règles")
        yield self.both("rules", ".points")
        for page in (screen, phone):
            press(page, "Fermer")
        start(screen, "INICIO", "Chiper", lesson=True)
        yield from self.lesson("inicio")
        yield self.both("inicio", ".board")
        for name in names:
            self.claim(name)
            if (question := self.view["game"]["question"]) and question["about"] == "bonus":
                if name == names[-1]:
                    yield self.only("inicio, a question", screen, ".question")
                self.host("say", text=question["options"][0]["label"])
        self.host("say", text=f"{names[0]}: hippopotame rhinocéros")
        yield self.both("inicio, a ruling", "[data-sound=refused]")
        for page in (screen, phone):
            page.get_by_text("Menu", exact=True).click()
        yield "menu", screen, phone
        phone.get_by_text("Menu", exact=True).click()
        press(screen, "Arrêter la partie")
        yield self.only("stopping", screen, "dialog")
        press(screen, "Compter les cartes")
        self.host("act", intent="hush")
        yield self.both("inicio story", ".story")
        self.host("start", game="inicio", variants=["coop", "hidden"])
        yield self.both("inicio against the clock", ".clock")

    def claim(self, name):
        """Play a pair that the judges will take."""

        def find():
            table = self.server.hall.by_code(self.room.code).evening.table
            state, faces = table.game.state, {f.id: f for f in table.game.state.setup.faces}
            used = {word.text for word in state.used}
            seen = [
                (pile, word)
                for pile, face in state.tops.items()
                if isinstance(pile, int)
                for word in faces[face].words[:12]
                if word not in used
            ]
            pairs = ((a, b) for p, a in seen for q, b in seen if p < q and a[0] == b[0] and a != b)
            return next(pairs)

        self.host("say", text=f"{name}: {' '.join(self.server.do(find))}")
