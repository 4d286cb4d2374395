// How lines reach the ear: through a screen reader, or in the game master's voice. Never both.

import { call } from "./api.js";
import { fill } from "./dom.js";
import { t } from "./words.js";

const KEPT = 20000; // milliseconds that a line stays in the live region
const SECRET_KEPT = 8000;
const NOTICE_KEPT = 7000;
const BREATH = 0.15; // seconds

let context;

// Browsers allow sound only after a tap or a key.
export function audio() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  return context;
}

export class Narrator {
  mode = "reader"; // or "voice": this page speaks; or "computer": the server's loudspeaker does
  sounds = false;
  volume = 100;
  rate = null; // words a minute; the table's by default
  #token;
  #era = 0; // what was queued before the last hush is dropped
  #queue = Promise.resolve();
  #source;
  #subject; // of what is playing
  #changes = {}; // how often each subject has been outdated
  #breathed = 0; // when the pause after the last sentence ends
  #chimes = {};
  #noticeTimer;

  constructor(token) {
    this.#token = token;
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, audio);
    addEventListener("keydown", (event) => event.key === "Escape" && this.hush());
    addEventListener("focusin", (event) => this.#readControl(event.target));
    addEventListener("change", (event) => this.#readControl(event.target, true));
  }

  // The shared screen says only a line's `speech`, where it has one. A phone says all its text.
  line({ event, text, sound, speech, pieces, outdates = [] }, mine = false, shared = false) {
    if (event === "hush") return this.hush();
    if (this.mode === "computer") return;
    this.#withdraw(outdates);
    const parts = this.mode === "voice" ? (shared && speech) || [[text]] : null;
    if (sound && (this.sounds || mine)) this.#enqueue(this.#chime(sound), "", parts?.[0]?.[1]);
    if (!parts && text) this.say(text);
    for (const [words, subject] of parts ?? []) {
      // The server cuts a first sentence in `pieces` where that lets its sound start sooner.
      const cut = sentences(words ?? "").flatMap((sentence) => pieces?.[sentence] ?? sentence);
      for (const piece of cut) this.#speak(piece, subject, true);
    }
  }

  // What has yet to be said on these subjects is no longer true.
  #withdraw(subjects) {
    for (const subject of subjects) this.#changes[subject] = (this.#changes[subject] ?? 0) + 1;
    if (!this.#source || !subjects.includes(this.#subject)) return;
    this.#report("", 0);
    this.#source.stop();
  }

  say(text, secret = false) {
    if (this.mode === "voice") {
      for (const sentence of sentences(text)) this.#speak(sentence);
    } else if (this.mode === "reader") {
      const line = Object.assign(document.createElement("p"), { textContent: text });
      document.getElementById("announcer").append(line);
      setTimeout(() => line.remove(), secret ? SECRET_KEPT : KEPT);
    }
  }

  notify(text) {
    const notice = document.getElementById("notice");
    fill(notice, text);
    notice.hidden = false;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.dismiss(), NOTICE_KEPT);
    this.say(text);
  }

  dismiss() {
    document.getElementById("notice").hidden = true;
  }

  // A recording that the player has asked for, in whatever mode.
  async play(recording) {
    this.hush();
    this.#enqueue(audio().decodeAudioData(await recording));
  }

  hush() {
    this.#era += 1;
    this.#queue = Promise.resolve();
    if (this.#source) this.#report("", 0);
    this.#source?.stop();
    document.getElementById("announcer").replaceChildren();
  }

  #speak(text, subject, told = false) {
    const sound = call(this.#token, "speech", { text, rate: this.rate, public: told });
    this.#enqueue(
      sound.then((bytes) => audio().decodeAudioData(bytes)),
      text,
      subject,
    );
  }

  #chime(name) {
    return (this.#chimes[name] ??= fetch(`/sounds/${name}.wav`)
      .then((response) => response.arrayBuffer())
      .then((bytes) => audio().decodeAudioData(bytes)));
  }

  #enqueue(pending, text = "", subject = "") {
    const era = this.#era;
    const changes = this.#changes[subject];
    const ready = pending.catch(() => null); // with no voice, the subtitles remain
    this.#queue = this.#queue.then(async () => {
      const buffer = await ready;
      if (!buffer || era !== this.#era || audio().state !== "running") return;
      if (changes !== this.#changes[subject]) return;
      this.#subject = subject;
      const source = (this.#source = new AudioBufferSourceNode(context, { buffer }));
      const gain = new GainNode(context, { gain: this.volume / 100 });
      const limiter = new DynamicsCompressorNode(context, { threshold: -3, ratio: 20 });
      source.connect(gain).connect(limiter).connect(context.destination);
      source.start(text ? this.#breathed : 0);
      if (text) this.#report(text, buffer.duration + BREATH);
      await new Promise((resolve) => (source.onended = resolve));
      if (text) this.#breathed = context.currentTime + BREATH;
      if (this.#source === source) this.#source = null;
    });
  }

  // The server takes what is being played for no player's words.
  #report(text, seconds) {
    call(this.#token, "playing", { text, seconds }).catch(() => {});
  }

  // A page that speaks for itself also names what the keyboard has reached.
  #readControl(control, changed = false) {
    const named = control.matches?.("button, input, summary, a");
    if (this.mode !== "voice" || !named || !control.matches(":focus-visible")) return;
    const unsaid = control.closest("[data-unsaid]");
    if (unsaid && changed) return;
    const label = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    const on = !unsaid && (control.checked || control.ariaPressed === "true");
    if (Date.now() - lastArrow < 500) this.hush();
    this.say(on ? `${label}, ${t("checked")}` : label);
  }
}

// Only a player who moves on cuts a line short; a focus that the page has moved does not.
let lastArrow = 0;
addEventListener("keydown", ({ key }) => /^(Tab|Arrow| $)/.test(key) && (lastArrow = Date.now()));

function sentences(text) {
  return text
    .replace(/([.!?…])\s+(?![»”])/g, "$1\n")
    .split("\n")
    .filter((part) => /[\p{L}\d]/u.test(part));
}
