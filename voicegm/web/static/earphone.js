// No secret is sounded until its owner has said that they wear an earphone. The steps are the same
// whatever the secret is, since they come before the page has it.

import { kept } from "./api.js";
import { button, fill, h } from "./dom.js";
import { t } from "./words.js";

let cancel; // the question that is open

// Asks just after the `pressed` button, and resolves to whether secrets may now be confided. `show`
// is offered to those who have no earphone. It is no dialog, since Orca opens one in silence.
export function confirmEarphone({ narrator }, pressed, show) {
  cancel?.();
  if (narrator.earphone) return Promise.resolve(true);
  return new Promise((resolve) => {
    const close = () => {
      if (part.contains(document.activeElement)) pressed.focus();
      part.remove();
      cancel = null;
      resolve(Boolean(narrator.earphone));
    };
    const wear = (way) => () => {
      narrator.earphone = way;
      takeSecretsByEar(true);
      close();
    };
    const part = h(
      "div.loan.earphone",
      {},
      h("p", {}, t("earphone_warning")),
      button(t("earphone_cancel"), close),
      button(t("earphone_voice"), wear("voice"), { class: "primary" }),
      narrator.mode === "reader" && button(t("earphone_reader"), wear("reader")),
      show && button(t("earphone_none"), () => (close(), show())),
    );
    cancel = close;
    pressed.after(part);
    part.querySelector("button").focus(); // a harmless one, should a double tap go on to press it
    narrator.say(t("earphone_warning"));
  });
}

// Nothing secret is shown by itself to a player by ear, who would not know that it was.
export function takeSecretsByEar(byEar) {
  kept.set("secrets-by-ear", byEar);
}

// It must be confirmed again: the roles are new, the phone is in other hands, or a plug has moved.
export function forgetEarphone({ narrator }) {
  if (narrator.earphone) narrator.cutSecrets();
  narrator.earphone = null;
  cancel?.();
}

// Advice that may give a role away. Everyone gets the same parts, whatever it says: the text, which
// no screen reader sees and which is not shown to a player by ear, and a button to hear it.
export function privateAdvice(session, text) {
  const { narrator } = session;
  const paper = h("p.advice", { "aria-hidden": "true" });
  fill(paper, kept.get("secrets-by-ear") === "true" ? t("advice_by_ear") : text);
  const hear = async ({ target }) => {
    if (!(await confirmEarphone(session, target, () => fill(paper, text)))) return;
    fill(paper, t("advice_by_ear"));
    narrator.confide({ text });
  };
  if (narrator.earphone) narrator.confide({ text });
  else narrator.say(t("advice_waits"));
  return [paper, button(t("hear_advice"), hear)];
}
