// How a page sounds, and who listens for it.

import { kept } from "./api.js";
import { button, choice, h } from "./dom.js";
import { t } from "./words.js";

const STEP = 1.2;
const DETAILS = ["usual", "unsaid", "named", "described"];

// `modes` are those on offer; `changed` hears of each choice, the first one too.
export function soundSettings(session, modes, changed = () => {}) {
  const { kind, narrator } = session;
  const stored = (name) => kept.get(`${kind}-${name}`);
  narrator.mode = modes.includes(stored("mode")) ? stored("mode") : "reader";
  narrator.sounds = (stored("sounds") ?? String(kind === "host")) === "true";
  narrator.aloud = stored("aloud") === "true";
  narrator.detail = DETAILS.includes(stored("detail")) ? stored("detail") : "usual";
  narrator.rate = Number(stored("rate")) || null;
  const aloud = choice("checkbox", "aloud", "on", t("reader_aloud"), narrator.aloud);
  const details = h(
    "fieldset",
    {},
    h("legend", {}, t("new_cards")),
    DETAILS.map((one) =>
      choice("radio", "detail", one, t(`detail_${one}`), one === narrator.detail),
    ),
  );
  const offer = () => {
    aloud.hidden = narrator.mode !== "reader";
    details.hidden = session.speaksToAll;
  };
  const onchange = ({ target }) => {
    narrator.hush();
    keep(session, target.name, target.type === "checkbox" ? target.checked : target.value);
    offer();
    changed();
  };
  offer();
  return h(
    "div",
    { onchange },
    h(
      "fieldset",
      {},
      h("legend", {}, t("who_speaks")),
      modes.map((mode) => choice("radio", "mode", mode, t(`mode_${mode}`), mode === narrator.mode)),
      aloud,
      choice("checkbox", "sounds", "on", t("sounds"), narrator.sounds),
    ),
    details,
  );
}

function keep({ kind, narrator }, name, value) {
  narrator[name] = value;
  kept.set(`${kind}-${name}`, value);
}

// Takes a request about the voice that is for this phone alone.
export function adjust(session, intent) {
  const { narrator } = session;
  const stepped = (value, up, least, most) =>
    Math.min(most, Math.max(least, up ? value * STEP : value / STEP));
  if (["faster", "slower"].includes(intent)) {
    const rate = stepped(narrator.rate ?? narrator.manner.rate, intent === "faster", 80, 400);
    keep(session, "rate", Math.round(rate));
    narrator.notify(t("rate", narrator));
  } else if (["louder", "softer"].includes(intent)) {
    narrator.loudness = stepped(narrator.loudness, intent === "louder", 0.1, 2);
    narrator.notify(t("volume", { percent: Math.round(100 * narrator.loudness) }));
  } else {
    keep(session, "detail", intent === "be_full" ? "described" : "named");
    const radio = document.querySelector(`input[name=detail][value=${narrator.detail}]`);
    if (radio) radio.checked = true;
    narrator.notify(t(`told_${narrator.detail}`));
  }
}

// The table's voice is the host's to set. A phone sets only its own.
export function voiceSettings(session) {
  const host = session.kind === "host";
  const intents = [
    "faster",
    "slower",
    ...(host ? ["louder", "softer", "be_brief", "be_full"] : []),
  ];
  return h(
    "div.commands",
    { role: "group", "aria-label": t("voice") },
    intents.map((intent) =>
      button(t(`do_${intent}`), () => (host ? session.act(intent) : adjust(session, intent))),
    ),
  );
}

export function menu(...sections) {
  return h(
    "details.menu",
    {},
    h("summary", {}, t("menu")),
    h("div", {}, sections, h("p.keys", {}, t("keys"))),
  );
}
