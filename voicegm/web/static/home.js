// The ways in: opening a table on this screen, or joining one.

import { call, kept } from "./api.js";
import { parade } from "./cast.js";
import { ask, choice, emoji, field, form, h, mount } from "./dom.js";
import { Narrator } from "./narrator.js";
import { phone } from "./phone.js";
import { screen } from "./screen.js";
import { t } from "./words.js";

let narrator; // only for refusals: with no token, it cannot speak

export function home() {
  const open = form(
    "form.panel",
    (data) => {
      const anew = () => {
        kept.set("host-mode", data.get("mode"));
        enter(call(null, "tables"), "host", "/table", screen);
      };
      const code = kept.get("host")?.split(".")[0];
      if (!code) return anew();
      ask(
        narrator,
        t("has_a_table", { code }),
        [t("back_to_table"), () => location.assign("/table")],
        [t("replace_table"), anew],
        [t("cancel")],
      );
    },
    h("h2", {}, emoji("1F4FA"), t("open_title")),
    h("p", {}, t("open_about")),
    h(
      "fieldset",
      {},
      h("legend", {}, t("who_speaks")),
      ["voice", "reader"].map((mode, i) =>
        choice("radio", "mode", mode, t(`mode_${mode}`), i === 0),
      ),
    ),
    h("button.primary", {}, t("open_table")),
    kept.get("host") && h("a", { href: "/table" }, t("back_to_table")),
  );
  page(t("welcome"), open, joining(""));
}

export function joinPage(code) {
  page(t("join_title"), joining(code));
}

function page(title, ...forms) {
  narrator = new Narrator(null);
  const logo = h("h1", {}, emoji("1F989"), "voicegm");
  mount(
    "home",
    title,
    h(
      "main",
      { tabindex: -1 },
      logo,
      h("p.lead", {}, t("tagline")),
      parade(),
      h("div.doors", {}, forms),
    ),
  );
}

function joining(code) {
  return form(
    "form.panel",
    (data) => enter(call(null, "join", Object.fromEntries(data)), "seat", "/join", phone),
    h("h2", {}, emoji("1F4F1"), t("join_title")),
    field(t("your_name"), {
      name: "name",
      maxlength: 40,
      required: true,
      autocomplete: "given-name",
    })[0],
    field(t("table_code"), { name: "code", value: code, inputmode: "numeric", required: true })[0],
    h("button.primary", {}, t("join")),
    kept.get("seat") && !code && h("a", { href: "/join" }, t("back_to_seat")),
  );
}

// Without a new page load, the tap that has just been made lets the game master speak.
async function enter(pending, kind, path, show) {
  const answer = await pending.catch((error) => narrator.notify(error.message));
  if (!answer) return;
  narrator.dismiss();
  narrator.hush();
  kept.set(kind, answer.token);
  history.replaceState(null, "", path);
  show(answer.token);
  document.querySelector("main").focus();
}
