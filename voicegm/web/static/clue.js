// Giving a LINQ word on a phone: typed or whispered, then confirmed, alike for every role.

import { button, emoji, field, fill, fitted, form, h, region } from "./dom.js";
import { privateAdvice } from "./earphone.js";
import { canListen, dictate } from "./microphone.js";
import { t } from "./words.js";

const LONGEST = 4000; // milliseconds of dictation
const LEAVING = 2000; // milliseconds

export function clue(session) {
  const part = region("section.panel.clue", (mine) => mine && steps(session));
  part.update = ({ game }) => {
    const mine =
      game?.name === "linq" &&
      game.phase === "words" &&
      !game.interlude &&
      game.turn === session.you;
    const before = part.querySelector("input"); // among bots, a turn comes straight back
    part.show(mine && [game.id, game.deal, game.words.length]);
    const input = part.querySelector("input");
    const idle = !document.activeElement.matches("input[type=text], .hold, .earphone *");
    if (input && input !== before && idle) session.narrator.focus(input);
  };
  return part;
}

function steps(session) {
  const step = h("div", { hidden: true });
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
  const enter = () => turn(step, entry, input);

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
    turn(entry, step, first);
    if (seen.objection) session.narrator.say(seen.objection);
  }

  const { chief } = session.view.game;
  return [
    h("h2", {}, t("your_turn")),
    chief && h("p.constraint", {}, chief.constraint),
    entry,
    step,
  ];
}

// The step that is left stays a moment for a screen reader: Orca is silent on a jump of focus from
// a control that has already gone.
function turn(from, to, control) {
  to.hidden = false;
  to.classList.remove("leaving");
  from.classList.add("leaving");
  control.focus();
  setTimeout(() => (from.hidden = from.classList.contains("leaving")), LEAVING);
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
