// The conversation, on any page: the open question, the typed line, the commands.

import { button, emoji, field, form, h, region } from "./dom.js";
import { t } from "./words.js";

export function status(session) {
  const part = region("p.status", (offline, listening, heard) => [
    h(
      "span.pill",
      { "data-on": listening && !offline },
      emoji(offline ? "26A0" : listening ? "1F3A4" : "1F507"),
      t(offline ? "offline_short" : listening ? "listening" : "not_listening"),
    ),
    heard &&
      h(
        "span.heard",
        {},
        t(heard.status === "unsure" ? "heard_unsure" : "heard", { words: heard.words.join(" ") }),
      ),
  ]);
  part.update = (view) => part.show(session.offline, view.listening, session.heard);
  return part;
}

const SLOTS = { pick_pile: "piles", pick_player: "players", pick_word: "words" };

// The answers to the open question that this page may give.
export function answersFor({ view, you }) {
  const asked = view.game?.question;
  if (!asked || (you && (asked.for_the_host || (asked.player ?? you) !== you))) return [];
  return asked.options.filter((option) => !option.barred.includes(you));
}

export function answer(session, { intent, value }) {
  return session.act(intent, SLOTS[intent] ? { [SLOTS[intent]]: [value] } : {});
}

export function question(session) {
  const part = region("div.question", (asked) => {
    if (!asked) return null;
    const answers = answersFor(session).map((option) =>
      button(option.label, () => answer(session, option)),
    );
    if (asked.options.length && !answers.length) return null;
    return h("div", { role: "group", "aria-label": asked.text }, h("p", {}, asked.text), answers);
  });
  part.update = (view) => part.show(view.game?.question);
  return part;
}

export function typedLine(session, label) {
  const [labelled, input] = field(label, { name: "line", autocapitalize: "none", required: true });
  let begunAt = null; // the moment that the player saw on beginning to type
  input.addEventListener("input", () => {
    begunAt = input.value ? (begunAt ?? session.view?.game?.moment) : null;
  });
  return form(
    "form.line",
    async () => {
      const [text, target] = [input.value, begunAt];
      [input.value, begunAt] = ["", null];
      session.narrator.hush();
      if (!(await session.send("say", { text, target }))) input.value ||= text;
    },
    labelled,
    h("button.primary", {}, t("send")),
  );
}

export function commands(session, wanted = () => true) {
  const part = region(
    "div.commands",
    (intents) => intents.map((intent) => button(t(`do_${intent}`), () => session.act(intent))),
    { role: "group", "aria-label": t("commands") },
  );
  part.update = ({ game }) => {
    const mine = ({ player }) => !session.you || (player ?? session.you) === session.you;
    part.show(
      (game?.buttons ?? [])
        .filter(mine)
        .map(({ intent }) => intent)
        .filter(wanted),
    );
  };
  return part;
}

export function history(session) {
  const part = region(
    "ol.history",
    (lines) => lines.map((line) => h("li", {}, line.text)).reverse(),
    {
      "aria-label": t("history"),
      reversed: true,
      tabindex: 0,
    },
  );
  part.update = () => part.show(session.history);
  return part;
}
