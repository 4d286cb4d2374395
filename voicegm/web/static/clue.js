// Giving a LINQ word on a phone: typed or whispered, then confirmed, alike for every role.

import { button, field, fill, form, h, region } from "./dom.js";
import { privateAdvice } from "./earphone.js";
import { canListen, dictate } from "./microphone.js";
import { t } from "./words.js";

const LONGEST = 4000; // milliseconds of dictation

export function clue(session) {
  const part = region("section.panel.clue", (turn) => turn && steps(session));
  part.update = ({ game }) => {
    const mine = game?.name === "linq" && game.phase === "words" && game.turn === session.you;
    const appears = mine && part.hidden;
    part.show(mine && [game.id, game.deal, game.words.length]);
    const idle = !document.activeElement.matches("input, .hold");
    if (appears && idle) session.narrator.focus(part.querySelector("input"));
  };
  return part;
}

function steps(session) {
  const step = h("div");
  const [labelled, input] = field(t("your_word"), {
    name: "word",
    autocapitalize: "none",
    required: true,
  });
  const entry = form(
    "form.line",
    () => confirm(input.value),
    labelled,
    h("button.primary", {}, t("check_word")),
    canListen && whisper(session, ([first, ...others]) => confirm(first, others)),
  );
  const enter = () => {
    fill(step, entry);
    input.focus();
  };

  async function confirm(text, others = []) {
    const seen = await session.send("preview", { text });
    if (!seen) return;
    const [paper, hear] = privateAdvice(session, seen.warning || t("word_is_private"));
    const yes = button(
      t("confirm_word", seen),
      async () => {
        if ((await session.act("clue", { words: [seen.word] })) && step.isConnected) enter();
      },
      { class: "primary" },
    );
    fill(
      step,
      h("p.word", {}, seen.word),
      paper,
      yes,
      hear,
      others.map((other) => button(t("or_word", { word: other }), () => confirm(other))),
      button(t("change_word"), enter),
    );
    yes.focus();
  }

  fill(step, entry);
  return [h("h2", {}, t("your_turn")), step];
}

function whisper(session, heard) {
  let finish;
  let timer;
  const stop = async () => {
    const guessing = finish();
    finish = null;
    clearTimeout(timer);
    control.ariaPressed = "false";
    const guesses = await session.attempt(guessing);
    if (guesses?.length) heard(guesses);
    else if (guesses) session.narrator.notify(t("nothing_heard"));
  };
  const control = button(
    t("say_word"),
    async () => {
      if (finish) return stop();
      session.narrator.hush();
      if (!(finish = await session.attempt(dictate(session.token)))) return;
      control.ariaPressed = "true";
      timer = setTimeout(stop, LONGEST);
    },
    { "aria-pressed": "false" },
  );
  return control;
}
