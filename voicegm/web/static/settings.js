// How a page sounds, and who listens for it.

import { kept } from "./api.js";
import { button, choice, h } from "./dom.js";
import { t } from "./words.js";

const STEP = 1.2;

// `modes` are those on offer; `changed` hears of each choice, the first one too.
export function soundSettings(session, modes, changed = () => {}) {
  const { kind, narrator } = session;
  const stored = kept.get(`${kind}-mode`);
  narrator.mode = modes.includes(stored) ? stored : "reader";
  narrator.sounds = (kept.get(`${kind}-sounds`) ?? String(kind === "host")) === "true";
  const onchange = ({ target }) => {
    narrator.hush();
    narrator[target.name] = target.name === "sounds" ? target.checked : target.value;
    kept.set(`${kind}-${target.name}`, narrator[target.name]);
    changed();
  };
  return h(
    "fieldset",
    { onchange },
    h("legend", {}, t("who_speaks")),
    modes.map((mode) => choice("radio", "mode", mode, t(`mode_${mode}`), mode === narrator.mode)),
    choice("checkbox", "sounds", "on", t("sounds"), narrator.sounds),
  );
}

// The table's voice is the host's to set. A phone sets only the pace of its own.
export function voiceSettings(session) {
  const { narrator } = session;
  const pace = (intent) => {
    const rate =
      (narrator.rate ?? session.view.manner.rate) * (intent === "faster" ? STEP : 1 / STEP);
    narrator.rate = Math.round(Math.min(400, Math.max(80, rate)));
    narrator.notify(t("rate", narrator));
  };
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
      button(t(`do_${intent}`), () => (host ? session.act(intent) : pace(intent))),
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
