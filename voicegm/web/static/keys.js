// Single keys. On a phone, what they ask for is told to its owner alone.

import { answersFor } from "./talk.js";
import { t } from "./words.js";

const ASKS = { F1: "help", F2: "repeat", F3: "score", F4: "history" };
const STEPS = { F8: -1, F9: 1 };

export function listenToKeys(session) {
  const { narrator } = session;
  let reached; // the earlier line that was last stepped to, and what the newest then was

  const step = (by) => {
    const { history } = session;
    const stale = reached?.newest !== history.at(-1);
    const place = (stale ? history.length : history.indexOf(reached?.line)) + by;
    narrator.hush();
    if (!history[place]) return narrator.notify(t(by < 0 ? "no_earlier" : "no_later"));
    reached = { line: history[place], newest: history.at(-1) };
    narrator.notify(reached.line.text);
  };

  const ask = async (intent) => {
    narrator.hush();
    if (!session.you) {
      if (intent === "help" && narrator.mode === "reader") narrator.say(t("keys"));
      session.act(intent);
    } else if (intent === "repeat") {
      narrator.notify(session.lastTold || t("no_earlier"));
    } else if (intent === "help" && !session.view?.game) {
      narrator.notify(t("keys"));
    } else {
      const answer = await session.send("ask", { intent });
      if (answer) narrator.notify(intent === "help" ? `${answer.text} ${t("keys")}` : answer.text);
    }
  };

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    const pile = pileOf(event, session);
    if (pile) session.piles.read(pile);
    else if (ASKS[event.key]) ask(ASKS[event.key]);
    else if (STEPS[event.key]) step(STEPS[event.key]);
    else return;
    event.preventDefault();
  });
}

// A digit is text in a line that has begun, and where it may answer "Which pile?". Outside a line,
// a French keyboard's digits need no Shift.
function pileOf({ key, code, target }, session) {
  const game = session.view?.game;
  if (!game?.piles?.length || game.over || game.paused) return null;
  if (!target.matches?.("input[type=text]"))
    return Number(/^(?:Digit|Numpad)([1-6])$/.exec(code)?.[1]);
  const asked = answersFor(session).some(({ intent }) => intent === "pick_pile");
  return !target.value && !asked && /^[1-6]$/.test(key) && Number(key);
}
