// The lesson before a game: a picture for each step, then a move to try.

import { button, emoji, fitted, h, region } from "./dom.js";
import { t } from "./words.js";

export function lesson(session) {
  const slide = region("div.slide", (step) => step && draw(session, step));
  const lead = (intent, label, properties = {}) =>
    button(
      label,
      ({ detail }) => {
        const again = detail > 1 && intent === "play"; // the game has begun meanwhile
        if (!again) session.send("act", { intent, target: `${session.view.lesson?.step}` });
      },
      { "data-key": intent, ...properties },
    );
  const steps = region("div.steps", (at, count, last) => {
    if (!count) return null;
    const dots = Array.from({ length: count }, (_, i) => h("i", { "data-on": i <= at }));
    const label = t("lesson_step", { step: at + 1, steps: count });
    const progress = h("span.dots", { role: "img", "aria-label": label }, dots);
    if (session.you) return progress;
    return [
      lead("back", t("lesson_back")),
      progress,
      !last && lead("next", t("lesson_next"), { class: "primary" }),
      lead("play", t(last ? "lesson_play" : "lesson_skip"), { class: last && "primary" }),
    ];
  });
  const part = h("section.lesson", { hidden: true }, slide, steps);
  part.update = ({ lesson }) => {
    part.hidden = !lesson;
    const { title, text, figures, practice } = lesson ?? {};
    slide.show(lesson && { title, text, figures, practice });
    steps.show(lesson?.step, lesson?.steps, Boolean(practice));
    slide.dataset.ruling = lesson?.ruling ? (lesson.ruling.good ? "good" : "bad") : "";
    for (const word of slide.querySelectorAll("button")) {
      word.toggleAttribute("data-tried", lesson.ruling?.words.includes(word.textContent) ?? false);
    }
  };
  return part;
}

function draw(session, { title, text, figures, practice }) {
  let held = [];
  const touch = ({ currentTarget: word }) => {
    held = held.includes(word) ? held.filter((other) => other !== word) : [...held, word];
    word.ariaPressed = String(held.includes(word));
    if (held.length < practice.words) return;
    session.send("act", { intent: practice.intent, words: held.map((each) => each.textContent) });
    for (const each of held.splice(0)) each.ariaPressed = "false";
  };
  const offer = (word) => button(word, touch, { "aria-pressed": "false" });
  const each = figures.map(({ caption, badge, mark, words, ...figure }) =>
    h(
      "li.figure",
      { "data-mark": mark },
      h("span.drawn", {}, drawing(figure), badge && h("b", {}, badge)),
      caption && fitted("p", caption),
      words && h("div.offered", {}, words.split(" | ").map(offer)),
    ),
  );
  return [
    h("h2", {}, title),
    h("ul.figures", { "data-count": each.length }, each),
    h("p.told", {}, text),
  ];
}

// A figure is a picture, or a plan of the table on which some piles stand out.
export function drawing({ picture, piles }) {
  if (picture) return emoji(picture);
  return h(
    "span.plan",
    {},
    [..."123456"].map((pile) => h("i", { "data-on": piles.includes(pile) })),
  );
}
