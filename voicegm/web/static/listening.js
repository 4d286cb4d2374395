// The switch that makes this browser one of the table's microphones.

import { button, h } from "./dom.js";
import { canListen, secureAddress, stream } from "./microphone.js";
import { t } from "./words.js";

export function listening(session, label) {
  if (!canListen) return Object.assign(h("div", {}, secureLink(session)), { stop() {} });
  let close;
  let busy = false;
  const control = button(
    label,
    async () => {
      if (busy) return;
      if (close) return control.stop();
      busy = true;
      close = await session.attempt(stream(session.token, failed)).finally(() => (busy = false));
      control.ariaPressed = String(Boolean(close));
    },
    { "aria-pressed": "false" },
  );
  control.stop = () => {
    close?.();
    close = null;
    control.ariaPressed = "false";
  };
  function failed(error) {
    control.stop();
    if (!["not_now", "no_game"].includes(error.reason)) session.narrator.notify(error.message);
  }
  return control;
}

// Browsers keep the microphone for HTTPS pages.
export function secureLink({ kind, token }) {
  const href = secureAddress(`${location.pathname}#${kind}=${token}`);
  return href ? h("a", { href }, t("go_secure")) : t("no_https");
}
