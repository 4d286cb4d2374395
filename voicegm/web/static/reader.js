// A screen reader, which is given text through a live region. A page cannot know how far it has
// read, so its pace is estimated. Any key silences it, and so may a jump of focus.

const GATHERED = 250; // milliseconds: lines are given together, and after any jump of focus
const SETTLED = 700; // milliseconds: Orca is silent on a jump from a control that has only just gone
const MOVING = 2000; // milliseconds after a Tab or an arrow
const KEPT = 20000; // milliseconds that text stays in the live region
const SECRET_KEPT = 8000;
const LETTERS = 5; // in a word

const announcer = document.getElementById("announcer");
let given = 0;

export class Reader {
  #rate;
  #reading;
  #waiting = []; // what the live region has yet to be given
  #unread = []; // what it has been given, and is probably still being read
  #until = 0; // when all of that will have been read
  #due = 0; // when what is waiting will be given
  #moved = -Infinity; // when the player last moved the focus, if they have pressed nothing since
  #wanted; // the control that is about to get the focus
  #timers = {};

  // `rate` gives words a minute. `reading` is told the text being read, and its seconds.
  constructor(rate, reading) {
    [this.#rate, this.#reading] = [rate, reading];
    addEventListener("keydown", (event) => this.#pressed(event), true);
    addEventListener("pointerdown", () => ((this.#wanted = null), this.#silenced()), true);
    addEventListener("focusin", () => this.#gather());
  }

  // Resolves to whether the text can be taken to have been heard.
  say(text, { subject, secret } = {}) {
    if (!this.#waiting.length) this.#gather();
    return new Promise((heard) => this.#waiting.push({ text, subject, secret, heard }));
  }

  withdraw(subjects) {
    const stale = (part) => subjects.includes(part.subject);
    this.#waiting.filter(stale).forEach((part) => part.heard(false));
    this.#waiting = this.#waiting.filter((part) => !stale(part));
  }

  // The focus waits for the end of the reading, unless the player's next key comes first.
  // A player who is moving about the page is left where they are.
  focus(control) {
    if (performance.now() - this.#moved < MOVING) return;
    this.#wanted = control;
    if (this.#unread.length) return;
    clearTimeout(this.#timers.jumping);
    this.#timers.jumping = setTimeout(() => this.#jump(), SETTLED);
    this.#gather(SETTLED);
  }

  hush() {
    this.#silenced();
    clear();
  }

  #gather(after = 0) {
    const home = document.querySelector("dialog[open]") ?? document.body; // all else is inert
    if (announcer.parentNode !== home) {
      clear();
      home.append(announcer);
    }
    const now = performance.now();
    this.#due = Math.max(this.#due, now + after + GATHERED);
    clearTimeout(this.#timers.gathering);
    this.#timers.gathering = setTimeout(() => this.#give(), this.#due - now);
  }

  // Orca drops additions that come close together in one element, and one that has the same text
  // as the last. So they go to the region's paragraphs in turn, every other one with a hard space.
  #give() {
    const parts = this.#waiting.splice(0);
    if (!parts.length) return;
    const node = new Text(`${textOf(parts)}${given++ % 2 ? "\u00a0" : ""} `);
    announcer.children[given % announcer.children.length].append(node);
    setTimeout(() => node.remove(), parts.some((part) => part.secret) ? SECRET_KEPT : KEPT);
    const now = performance.now();
    for (const part of parts) {
      this.#until =
        Math.max(now, this.#until) + (60000 * part.text.length) / LETTERS / this.#rate();
      part.timer = setTimeout(() => this.#read(part), this.#until - now);
      this.#unread.push(part);
    }
    this.#reading(textOf(this.#unread.filter((part) => !part.secret)), (this.#until - now) / 1000);
  }

  // A swipe on a touch screen silences a reader without the page's knowing.
  #read(part) {
    part.heard(!matchMedia("(pointer: coarse)").matches);
    this.#unread = this.#unread.filter((other) => other !== part);
    if (!this.#unread.length) this.#jump();
  }

  #pressed(event) {
    this.#silenced();
    this.#moved = /^(Tab|Arrow)/.test(event.key) ? performance.now() : -Infinity;
    const presses = ["Enter", " "].includes(event.key);
    if (presses && event.target.matches?.("button, input, summary")) this.#wanted = null;
    if (this.#jump() && (presses || event.key === "Tab")) event.preventDefault();
  }

  #silenced() {
    if (this.#unread.length) this.#reading("", 0);
    for (const part of this.#unread.splice(0)) {
      clearTimeout(part.timer);
      part.heard(false);
    }
    this.#until = 0;
  }

  #jump() {
    const [control, before] = [this.#wanted, document.activeElement];
    this.#wanted = null;
    control?.focus();
    return document.activeElement !== before;
  }
}

function clear() {
  for (const paragraph of announcer.children) paragraph.replaceChildren();
}

function textOf(parts) {
  return parts.map((part) => part.text).join(" ");
}
