// What the shared screen and a phone have in common: the connection, the lines, the keys.

import { Refusal, call, follow, kept } from "./api.js";
import { Narrator } from "./narrator.js";
import { t } from "./words.js";

const GLIMPSE = 6000; // milliseconds that an opaque card is shown
const KEYS = { F1: "help", F2: "repeat", F3: "score", F4: "history" };
const HISTORY = 60;
const DOUBLE_PRESS = 500; // milliseconds
const SAME_BUTTON = { go_on: "pause" };

export class Session {
  view = null;
  you = null; // a player's name; null on the shared screen
  offline = null; // why, while the table cannot be reached
  history = [];
  subtitles = [];
  heard = null;
  glimpses = {}; // opaque cards that are showing, by pile
  #last = 0;
  #draw;
  #pressed;

  constructor(kind, token) {
    Object.assign(this, { kind, token, narrator: new Narrator(token) });
    addEventListener("keydown", (event) => {
      if (!KEYS[event.key] || event.altKey || event.ctrlKey) return;
      event.preventDefault();
      this.narrator.hush();
      this.act(KEYS[event.key]);
    });
    document.addEventListener("visibilitychange", stayAwake);
    stayAwake();
  }

  start(draw) {
    this.#draw = draw;
    follow(this.token, {
      message: (data) => this.#receive(data),
      connected: (why) => this.#connection(why),
      shutOut: () => this.leave(),
    });
  }

  leave() {
    kept.drop(this.kind);
    location.replace(this.kind === "host" ? "/" : `/join?code=${this.token.split(".")[0]}`);
  }

  draw() {
    if (this.view) this.#draw(this.view);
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
    if (view.game?.id !== this.view?.game?.id) this.glimpses = {};
    Object.assign(this, { view, receivedAt: performance.now() });
    this.narrator.volume = view.manner.volume;
    if (past) {
      // A page that comes back is told only how things now stand.
      const missed = past.filter((line) => line.id > this.#last && line.text);
      this.you = you;
      this.#keep(missed.slice(0, -2));
      lines = missed.slice(-2).map((line) => ({ ...line, sound: null }));
    }
    this.#keep(lines);
    for (const line of lines) {
      const mine = line.event === "turn" && line.player === this.you;
      if (mine) navigator.vibrate?.(200);
      if (line.event === "heard") this.heard = line;
      if (line.event === "claim") line.piles.forEach((pile) => delete this.glimpses[pile]);
      if (line.event === "glimpse") this.#glimpse(line);
      this.narrator.line(line, mine, !this.you);
    }
    const spoken = lines.filter((line) => line.text);
    if (spoken.length) this.subtitles = spoken;
    this.draw();
  }

  #keep(lines) {
    const lasting = lines.filter((line) => line.text && line.event !== "glimpse");
    this.history = [...this.history, ...lasting].slice(-HISTORY);
    this.#last = lines.at(-1)?.id ?? this.#last;
  }

  #glimpse(line) {
    line.piles.forEach((pile, i) => (this.glimpses[pile] = line.cards[i]));
    setTimeout(() => {
      for (const pile of line.piles) {
        if (line.cards.includes(this.glimpses[pile])) delete this.glimpses[pile];
      }
      this.subtitles = this.subtitles.filter((other) => other !== line);
      this.draw();
    }, GLIMPSE);
  }
}

function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
