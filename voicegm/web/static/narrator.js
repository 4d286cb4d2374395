// How lines reach the ear: through a screen reader, or in the game master's voice. Never both.

import { call } from "./api.js";
import { audio, chime, decoded, play } from "./audio.js";
import { fill } from "./dom.js";
import { Reader } from "./reader.js";
import { t } from "./words.js";

const NOTICE_KEPT = 7000; // milliseconds, at least
const LETTER = 70; // milliseconds more, for each letter of a long notice
const BREATH = 0.15; // seconds
const SUSPENSE = 800; // milliseconds, after a sentence that trails off
const SECRET = "secret"; // a subject
const REPORTED = { letters: 2000, seconds: 60 }; // at most

export class Narrator {
  mode = "reader"; // or "voice": this page speaks; or "computer": the server's loudspeaker does
  sounds = false;
  aloud = false; // the screen reader has no earphone, so microphones hear it
  detail = "usual"; // of new cards; or "unsaid", "named" or "described"
  earphone = null; // who may sound a secret, once its owner has said so: "voice" or "reader"
  manner = { rate: 165, volume: 100 }; // the table's
  rate = null; // words a minute; the table's by default
  loudness = 1;
  #token;
  #reader;
  #era = 0; // what was queued before the last hush is dropped
  #queue = Promise.resolve();
  #source;
  #subject; // of what is playing
  #changes = {}; // how often each subject has been outdated
  #breathed = 0; // when the pause after the last sentence ends
  #noticeTimer;

  constructor(token) {
    this.#token = token;
    this.#reader = new Reader(
      () => this.rate ?? this.manner.rate,
      (text, seconds) => this.aloud && this.#report(text, seconds),
    );
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, audio);
    addEventListener("keydown", (event) => event.key === "Escape" && this.hush());
    addEventListener("focusin", (event) => this.#readControl(event.target));
    addEventListener("change", (event) => this.#readControl(event.target, true));
  }

  // `parts` are the texts to say of the line, each with its subject.
  line({ event, text, sound, pieces, outdates = [] }, mine = false, parts = [[text]]) {
    if (event === "hush") return this.hush();
    if (this.mode === "computer") return;
    this.withdraw(outdates);
    if (sound && (this.sounds || mine)) this.#enqueue(chime(sound), "", parts[0]?.[1]);
    for (const [words, subject] of parts)
      if (words) this.say(words, { subject, pieces, told: true });
  }

  // What has yet to be said on these subjects is no longer true.
  withdraw(subjects) {
    this.#reader.withdraw(subjects);
    for (const subject of subjects) this.#changes[subject] = (this.#changes[subject] ?? 0) + 1;
    if (this.#source && subjects.includes(this.#subject)) this.#stop();
  }

  // Resolves to whether the text was heard to its end. It is `told` if the whole table was told it,
  // and the server may then have cut a first sentence in `pieces`, so that its sound starts sooner.
  async say(text, { subject, pieces, told = false } = {}) {
    if (this.mode === "reader") return this.#reader.say(text, { subject });
    if (this.mode !== "voice") return true;
    const each = sentences(text)
      .flatMap((sentence) => pieces?.[sentence] ?? sentence)
      .map((piece) => this.#enqueue(this.#speech(piece, told), piece, subject));
    return (await Promise.all(each)).every(Boolean);
  }

  // A secret is said only in the way that its owner has agreed to. It is `{ text }`, or else
  // `{ recording }`.
  confide({ text, recording }) {
    if (this.earphone === "reader") this.#reader.say(text, { subject: SECRET, secret: true });
    if (this.earphone !== "voice") return;
    this.hush();
    this.#enqueue(recording ? decoded(recording) : this.#speech(text), "", SECRET);
  }

  cutSecrets() {
    this.withdraw([SECRET]);
  }

  // Moves the focus to a control that the game has brought up, without cutting a line short.
  focus(control) {
    if (this.mode === "reader") this.#reader.focus(control);
    else control.focus();
  }

  notify(text, subject) {
    this.show(text);
    this.say(text, { subject });
  }

  show(text) {
    const notice = document.getElementById("notice");
    fill(notice, text);
    notice.hidden = false;
    clearTimeout(this.#noticeTimer);
    const kept = Math.max(NOTICE_KEPT, LETTER * text.length);
    this.#noticeTimer = setTimeout(() => this.dismiss(), kept);
  }

  dismiss() {
    document.getElementById("notice").hidden = true;
  }

  hush() {
    this.#era += 1;
    this.#queue = Promise.resolve();
    if (this.#source) this.#stop();
    this.#reader.hush();
  }

  #stop() {
    this.#report("", 0);
    this.#source.stop();
    this.#source = null;
  }

  #speech(text, told = false) {
    return decoded(call(this.#token, "speech", { text, rate: this.rate, public: told }));
  }

  // Resolves to whether the sound was played to its end.
  #enqueue(pending, text = "", subject = "") {
    const [era, changes] = [this.#era, this.#changes[subject]];
    const wanted = () => era === this.#era && changes === this.#changes[subject];
    const ready = pending.catch(() => null); // with no voice, the subtitles remain
    return (this.#queue = this.#queue.then(async () => {
      const buffer = await ready;
      if (!buffer || !wanted() || audio().state !== "running") return false;
      const source = play(buffer, this.manner.volume * this.loudness, text ? this.#breathed : 0);
      [this.#source, this.#subject] = [source, subject];
      if (text) this.#report(text, buffer.duration + BREATH);
      await source.ended;
      if (text) this.#breathed = audio().currentTime + BREATH;
      if (this.#source === source) this.#source = null;
      if (text.endsWith("…")) await new Promise((resolve) => setTimeout(resolve, SUSPENSE));
      return wanted();
    }));
  }

  // The server takes what is being played for no player's words.
  #report(text, seconds) {
    call(this.#token, "playing", {
      text: text.slice(-REPORTED.letters),
      seconds: Math.min(seconds, REPORTED.seconds),
    }).catch(() => {});
  }

  // A page that speaks for itself also names what the keyboard has reached. Without an earphone,
  // it does not say which names of a ballot are ticked.
  #readControl(control, changed = false) {
    const named = control.matches?.("button, input, summary, a");
    if (this.mode !== "voice" || !named || !control.matches(":focus-visible")) return;
    const unsaid = !this.earphone && control.closest(".ballot");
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

export function sentences(text) {
  return text
    .replace(/([.!?…])\s+(?![»”])/g, "$1\n")
    .split("\n")
    .filter((part) => /[\p{L}\d]/u.test(part));
}
