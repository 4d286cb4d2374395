// INICIO's piles by ear, in the detail that this page's player has chosen. Nobody else hears it.

import { t } from "./words.js";

const SECOND_PRESS = 10000; // milliseconds within which a pile that was named is described
const IDLE = 1500; // milliseconds without a key, after which a card that was cut off is told again

export class Piles {
  #session;
  #owed = {}; // by pile, the opaque cards that have not been heard to their end
  #named; // the pile that was last named, and when
  #lastKey = 0;

  constructor(session) {
    this.#session = session;
    addEventListener("keydown", () => (this.#lastKey = performance.now()), true);
  }

  // Tells a line that brings new cards. Gives false for any other.
  tell(line) {
    if (!["board", "glimpse"].includes(line.event) || !this.#game?.piles?.length) return false;
    const { narrator, view } = this.#session;
    const { variants } = this.#game;
    const usual = view.manner.length === "full" || variants.includes("hidden");
    const detail = narrator.detail === "usual" && usual ? "described" : narrator.detail;
    if (line.event === "board") {
      line.fresh.forEach((n) => delete this.#owed[n]);
      const fresh = line.fresh.map((n) => this.#pile(n));
      const told = fresh.filter((pile) => !["opaque", "unnamed"].includes(pile.shows));
      const parts = told.map((pile) => [worded(pile, detail === "described"), subject(pile)]);
      narrator.line(line, false, detail === "unsaid" ? [] : parts);
      return true;
    }
    // An opaque card cannot be asked about later.
    const whole = detail === "described" || ["hidden", "turns"].some((v) => variants.includes(v));
    const cards = line.piles
      .map((source, i) => ({ source, ...line.cards[i], whole }))
      .filter(({ source }) => this.#pile(source).shows === "opaque");
    if (cards.length) narrator.line(line, false, [[t("opaque_told")]]);
    cards.forEach((card) => this.#glimpse(card, { again: true }));
    return true;
  }

  // Names a pile's card, or describes it if it has just been named.
  read(source) {
    const { narrator } = this.#session;
    const pile = this.#pile(source);
    const again = this.#named?.source === source && Date.now() - this.#named.at < SECOND_PRESS;
    this.#named = again ? null : { source, at: Date.now() };
    narrator.hush();
    if (narrator.mode === "computer")
      return this.#session.act(again ? "describe" : "read_pile", { piles: [source] });
    const text = worded(pile, again || narrator.detail === "described");
    narrator.show(text);
    if (pile.shows === "opaque" && this.#owed[source]) this.#glimpse(this.#owed[source]);
    else narrator.say(text, { subject: subject(pile) });
  }

  get #game() {
    return this.#session.view?.game;
  }

  #pile(source) {
    return this.#game.piles[source - 1];
  }

  // A card that a key may have cut off is told again, once. After that, its pile's key tells it.
  async #glimpse(card, { again = false, cut = false } = {}) {
    const { narrator } = this.#session;
    const telling = (this.#owed[card.source] = { ...card });
    const [game, began] = [this.#game.id, performance.now()];
    const owed = () => this.#owed[card.source] === telling && this.#game?.id === game;
    narrator.withdraw([subject(card)]);
    const text = `${cut ? `${t("opaque_again")} ` : ""}${worded(card, card.whole)}`;
    const heard = await narrator.say(text, { subject: subject(card), told: true });
    await pause(0); // the key that has cut it off may have yet to reach us
    const keyed = this.#lastKey > began;
    if (owed() && (heard || !(keyed || again))) delete this.#owed[card.source];
    if (heard || !keyed || !again) return;
    while (performance.now() - this.#lastKey < IDLE) await pause(IDLE / 5);
    if (owed()) this.#glimpse(card, { cut: true });
  }
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function subject({ source }) {
  return `pile ${source}`;
}

function worded({ source, name, description, shows }, described) {
  if (shows === "empty") return t("pile_is_empty", { source });
  const told = t("pile_told", { source, what: name ?? t(`card_${shows}`) });
  const adds = described && description && !name.includes(description.replace(/\.$/, ""));
  return adds ? `${told} ${description}` : told;
}
