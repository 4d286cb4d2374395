// Subtitles: the sentence that is being spoken, and the last ruling, which stays.
// They follow the table's loudspeaker where one plays, and otherwise go at a reader's pace.

import { emoji, h, region } from "./dom.js";
import { sentences } from "./narrator.js";
import { t } from "./words.js";

const PER_LETTER = 55; // milliseconds
const SHORTEST = 1200;
const SLACK = 2000; // that the voice may take to begin its next sentence
const KEPT = 80; // sentences
const MARKS = { refused: "✗", accepted: "✓", sides: "★", centre: "★", triple: "★" };

export class Captions {
  ruling = null; // a line
  #queue = []; // sentences, each with its line and where it ends in that line's text
  #at = -1;
  #cued = -1; // the last that the loudspeaker began
  #newest = 0; // the id of the line that began the last exchange
  #timer = null; // while a sentence is running
  #changed;

  constructor(changed) {
    this.#changed = changed;
  }

  get current() {
    return this.#queue[this.#at];
  }

  get speaking() {
    return this.#timer !== null;
  }

  // The last line of this event, and how many of its characters have been told: Infinity if all.
  progress(event) {
    const line = this.#queue.findLast((each) => each.line.event === event)?.line;
    const text = line?.text ?? "";
    if (!line || !this.speaking || line.id < this.current.line.id) return { text, told: Infinity };
    return { text, told: line === this.current.line ? this.current.end : 0 };
  }

  // `past` lines were said while this page was away, and only their end is shown.
  take(lines, view, past) {
    for (const line of lines.filter(({ event }) => event === "cue")) this.#cue(line);
    if (lines.some(({ event }) => event === "hush")) this.#finish();
    const shown = lines.filter((line) => isSubtitled(line, view));
    if (!shown.length) return;
    const voiced = this.speaking && this.#cued === this.#at && !lines.some((line) => line.outdates);
    const dropped = Math.max(0, Math.min(this.#at, this.#queue.length - KEPT));
    this.#queue.splice(0, dropped);
    [this.#at, this.#cued] = [this.#at - dropped, this.#cued - dropped];
    const first = this.#queue.length;
    this.#queue.push(...shown.flatMap(sentencesOf));
    const opening = shown.find(({ sound }) => sound === "reveal") ?? shown[0];
    [this.#newest, this.ruling] = [opening.id, isRuling(opening) ? opening : null];
    const hushed = lines.findLastIndex(({ event }) => event === "hush") > lines.indexOf(shown.at(-1));
    if (past || hushed) this.#finish();
    else if (!voiced) this.#show(first);
  }

  // A line that is told only once leaves the screen with its card.
  forget(line) {
    for (const each of this.#queue) if (each.line === line) each.text = "";
  }

  #cue({ sentence, seconds }) {
    const from = Math.max(this.#cued, this.#at - 2); // a voice may be slow to begin
    const is = ({ line, text }, i) =>
      line.pieces?.[text]?.includes(sentence) || (text === sentence && i > this.#cued);
    const found = this.#queue.findIndex((each, i) => i >= from && is(each, i));
    if (found >= 0) this.#show((this.#cued = found), seconds * 1000 + SLACK);
  }

  #show(at, time = Math.max(SHORTEST, this.#queue[at].text.length * PER_LETTER)) {
    const { line } = this.#queue[(this.#at = at)];
    if (isRuling(line) && line.id >= this.#newest) this.ruling = line;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#at + 1 < this.#queue.length) this.#show(this.#at + 1);
      else this.#timer = null;
      this.#changed();
    }, time);
  }

  #finish() {
    clearTimeout(this.#timer);
    [this.#timer, this.#at] = [null, this.#queue.length - 1];
  }
}

const isRuling = (line) => line.sound in MARKS;

// A game's question has a box of its own, and a card that is in view needs no word.
function isSubtitled({ event, text, speech }, view) {
  if (["board", "glimpse"].includes(event) && speech?.length === 0) return false;
  return /[\p{L}\d]/u.test(text ?? "") && !(event === "question" && view.game);
}

function sentencesOf(line) {
  let end = 0;
  return sentences(line.text).map((text) => {
    end = line.text.indexOf(text, end) + text.length;
    return { line, text, end };
  });
}

const capitalised = (text) => `${text[0].toUpperCase()}${text.slice(1)} `;

export function subtitles({ captions }) {
  const words = region("div", (ruling, sound, sentence) => [
    ruling &&
      h(
        "p.ruling",
        { "data-sound": sound },
        h("b", { "aria-hidden": "true" }, MARKS[sound]),
        capitalised(ruling),
      ),
    sentence && h("p.sentence", {}, capitalised(sentence)),
  ]);
  const part = h("section.subtitles", { "aria-label": t("subtitles") }, emoji("1F989"), words);
  part.update = () => {
    const { ruling, current, speaking } = captions;
    const shownElsewhere = current?.line === ruling || current?.line.event === "lesson";
    words.show(ruling?.text, ruling?.sound, !shownElsewhere && current?.text);
    part.toggleAttribute("data-speaking", speaking);
  };
  return part;
}
