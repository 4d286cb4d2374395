// Giving a LINQ word on a phone: typed or whispered, then confirmed, alike for every role.

import { button, emoji, field, fill, fitted, form, h, region } from "./dom.js";
import { privateAdvice } from "./earphone.js";
import { canListen, dictate } from "./microphone.js";
import { t } from "./words.js";

const LONGEST = 4000; // milliseconds of dictation

export function clue(session) {
  const part = region("section.panel.clue", (turn) => turn && steps(session));
  part.update = ({ game }) => {
    const mine =
      game?.name === "linq" &&
      game.phase === "words" &&
      !game.interlude &&
      game.turn === session.you;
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
    const yes = button(t("confirm_word", seen), async () => {
      if ((await session.act("clue", { words: [seen.word] })) && step.isConnected) enter();
    });
    const change = button(t("change_word"), enter);
    const [first, second] = seen.objection ? [change, yes] : [yes, change];
    first.classList.add("primary");
    fill(
      step,
      fitted("p.word", seen.word),
      seen.objection && h("p.objection", {}, emoji("1F3A9"), seen.objection),
      paper,
      first,
      hear,
      others.map((other) => button(t("or_word", { word: other }), () => confirm(other))),
      second,
    );
    first.focus();
    if (seen.objection) session.narrator.say(seen.objection);
  }

  fill(step, entry);
  const { chief } = session.view.game;
  return [h("h2", {}, t("your_turn")), chief && h("p.constraint", {}, chief.constraint), step];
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
