// What the shared screen and a phone have in common: the connection, the lines, the keys.

import { Refusal, call, follow, kept } from "./api.js";
import { Captions } from "./captions.js";
import { recast } from "./cast.js";
import { listenToKeys } from "./keys.js";
import { Narrator } from "./narrator.js";
import { Piles } from "./piles.js";
import { adjust } from "./settings.js";
import { t } from "./words.js";

const GLIMPSE = 6000; // milliseconds that an opaque card is shown
const HISTORY = 60;
const MISSED = { reload: 2, cut: 8 }; // lines that a page is told when it comes back
const DOUBLE_PRESS = 500; // milliseconds
const SAME_BUTTON = { go_on: "pause" };

export class Session {
  view = null;
  you = null; // a player's name; null on the shared screen
  offline = null; // why, while the table cannot be reached
  history = [];
  lastTold = ""; // the last exchange, as it may be repeated
  captions = new Captions(() => this.draw());
  news = []; // the lines that have just come, while they are first drawn
  heard = null;
  glimpses = {}; // opaque cards that are showing, by pile
  #last = 0;
  #draw;
  #pressed;

  constructor(kind, token) {
    Object.assign(this, { kind, token, narrator: new Narrator(token) });
    this.piles = new Piles(this);
    listenToKeys(this);
    document.addEventListener("visibilitychange", stayAwake);
    stayAwake();
  }

  // Tells whether this page is the table's loudspeaker, rather than one player's ear.
  get speaksToAll() {
    return this.kind === "host" && this.narrator.mode !== "reader";
  }

  start(draw) {
    this.#draw = draw;
    follow(this.token, {
      message: (data) => this.#receive(data),
      connected: (why) => this.#connection(why),
      shutOut: () => this.leave(),
      lastSeen: () => this.#last || kept.get(`${this.kind}-last`),
    });
  }

  leave() {
    kept.drop(this.kind);
    location.replace(this.kind === "host" ? "/" : `/join?code=${this.token.split(".")[0]}`);
  }

  // A focus whose control has gone would fall to the body, where a screen reader loses its place.
  draw() {
    if (!this.view) return;
    const before = document.activeElement;
    this.#draw(this.view);
    const lost = [before, document.body].includes(document.activeElement);
    if (lost && !before.getClientRects().length)
      document.querySelector("main").focus({ preventScroll: true });
  }

  // Gives the answer, or null once the refusal has been told.
  send(path, body) {
    return this.attempt(call(this.token, path, body));
  }

  async attempt(pending) {
    try {
      return await pending;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.narrator.notify(error.message);
      return null;
    }
  }

  // An action names the moment that it was meant for. The second press of a double one names the
  // same, even if the table has answered in between, and so changes nothing.
  act(intent, slots = {}) {
    const key = JSON.stringify([SAME_BUTTON[intent] ?? intent, slots]);
    const again = key === this.#pressed?.key && performance.now() - this.#pressed.at < DOUBLE_PRESS;
    if (!again) {
      const action = { intent, ...slots, target: this.view?.game?.moment };
      this.#pressed = { key, action, at: performance.now() };
    }
    return this.send("act", this.#pressed.action);
  }

  #connection(why) {
    if (why === this.offline) return;
    this.offline = why;
    this.narrator.notify(why ?? t("online"));
    this.draw();
  }

  #receive({ view, you, past, lines }) {
    if (view.game?.id !== this.view?.game?.id) [this.glimpses, this.heard] = [{}, null];
    const keyboard = !this.speaksToAll && !matchMedia("(pointer: coarse)").matches;
    if (keyboard && !this.view) this.narrator.say(t("help_key"));
    Object.assign(this, { view, receivedAt: performance.now() });
    this.narrator.manner = view.manner;
    if (past) {
      // A page that comes back is told how things now stand, and any opaque card that it missed.
      const missed = past.filter((line) => line.id > this.#last && line.text);
      this.you = you;
      const latest = missed.slice(this.#last ? -MISSED.cut : -MISSED.reload);
      this.#keep(missed.filter((line) => !latest.includes(line)));
      lines = missed
        .filter((line) => latest.includes(line) || line.event === "glimpse")
        .map((line) => ({ ...line, sound: null }));
    }
    this.#keep(lines);
    for (const line of lines) {
      const mine = line.event === "turn" && line.player === this.you;
      if (mine) navigator.vibrate?.(200);
      if (line.event === "heard") this.heard = line;
      if (line.event === "claim") line.piles.forEach((pile) => delete this.glimpses[pile]);
      if (line.event === "glimpse") this.#glimpse(line);
      this.#tell(line, mine);
    }
    recast(view);
    this.captions.take(lines, view, Boolean(past));
    this.news = past ? [] : lines;
    this.draw();
    this.news = [];
  }

  #tell(line, mine) {
    const { narrator } = this;
    if (line.event === "own_manner") return line.player === this.you && adjust(this, line.intent);
    if (line.event === "aside") {
      if (!this.speaksToAll && [null, this.you].includes(line.player)) narrator.say(line.note);
    } else if (this.speaksToAll) {
      narrator.line(line, mine, line.speech);
    } else if (!this.piles.tell(line)) {
      narrator.line(line, mine, narrator.detail === "unsaid" ? line.speech : undefined);
    }
  }

  #keep(lines) {
    const lasting = lines.filter((line) => line.text && line.event !== "glimpse");
    this.history = [...this.history, ...lasting].slice(-HISTORY);
    this.lastTold = lasting.map((line) => line.text).join(" ") || this.lastTold;
    this.#last = lines.at(-1)?.id ?? this.#last;
    if (lines.length) kept.set(`${this.kind}-last`, this.#last);
  }

  #glimpse(line) {
    line.piles.forEach((pile, i) => (this.glimpses[pile] = line.cards[i]));
    setTimeout(() => {
      for (const pile of line.piles) {
        if (line.cards.includes(this.glimpses[pile])) delete this.glimpses[pile];
      }
      this.captions.forget(line);
      this.draw();
    }, GLIMPSE);
  }
}

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
