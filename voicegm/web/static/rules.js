// The rules, one press away on every page. The server words them for the variants in force.

import { button, fill, h, modal } from "./dom.js";
import { drawing } from "./lesson.js";
import { about, t } from "./words.js";

// Between games, `intended` gives the game and the variants that the lobby has in mind.
export function rulesButton(session, intended = () => ({})) {
  return button(t("rules"), async () => {
    const { game, lesson } = session.view;
    const on = game ? { game: game.name } : lesson;
    const wanted = on ?? { game: Object.keys(about.games)[0], ...intended() };
    const page = h("div.rulebook", { tabindex: 0, role: "document" });
    const title = h("h2");
    const show = async (name) => {
      const variants = name === wanted.game ? wanted.variants : null;
      const found = await session.send("rules", {
        game: name,
        variants: variants ?? about.games[name].usual,
      });
      if (!found) return false;
      fill(title, t("rules_of", { game: name.toUpperCase() }));
      fill(page, draw(name, found));
      for (const tab of tabs) tab.ariaPressed = String(tab.dataset.key === name);
      return true;
    };
    const tabs = Object.keys(on ? {} : about.games).map((name) =>
      button(name.toUpperCase(), () => show(name), { "data-key": name }),
    );
    if (!(await show(wanted.game)) || document.querySelector("dialog.rules")) return;
    const read = button(t("read_aloud"), () => {
      session.narrator.hush();
      session.narrator.say(
        [...page.querySelectorAll(".points p")].map((p) => p.textContent).join(" "),
      );
    });
    const close = button(t("close"), () => dialog.close(), { class: "primary" });
    const speaks = session.narrator.mode === "voice";
    const dialog = modal(
      "dialog.rules",
      t("rules"),
      h("div.top", {}, title, tabs, speaks && read, close),
      page,
    );
    page.focus();
    session.narrator.say(title.textContent);
  });
}

function draw(game, { points, variants }) {
  const point = ({ title, text, figures }) =>
    h(
      "li",
      { "data-mark": figures[0].mark },
      drawing(figures[0]),
      h("h3", {}, title),
      h("p", {}, text),
    );
  const explained = (name) =>
    h("li", {}, h("b", {}, t(`variant_${name}`)), " ", explanation(name, game));
  const list = (names) => h("ul.explained", {}, names.map(explained));
  const others = about.games[game].variants.filter((name) => !variants.includes(name));
  return [
    h("ul.points", {}, points.map(point)),
    variants.length > 0 && [h("h3", {}, t("variants_in_force")), list(variants)],
    others.length > 0 && h("details", {}, h("summary", {}, t("other_variants")), list(others)),
  ];
}

// Two games may have a variant of the same name, so each has its own words.
export function explanation(variant, game) {
  return about.games[game].explanations[variant];
}
