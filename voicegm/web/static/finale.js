// How things end: a game on its winners and its story, the evening on a podium.

import { avatar, badge, look } from "./cast.js";
import { button, emoji, fitted, h, region } from "./dom.js";
import { confetti } from "./motion.js";
import { listing, t } from "./words.js";

const PICTURES = {
  best_word: "1F48E",
  fastest: "26A1",
  run: "1F525",
  specials: "2B50",
  best_bluff: "1F3AD",
  best_nose: "1F50D",
};

export function finale() {
  const part = region("div.finale", (winners, story) => {
    if (!winners) return null;
    if (winners.length) confetti();
    const title = winners.length
      ? t(winners.length > 1 ? "winners" : "winner", { players: listing(winners) })
      : t("phase_over");
    return [
      h("div.winners", {}, winners.map(crowned), !winners.length && emoji("1F3C1")),
      fitted("h2.banner", title),
      story.length > 0 && h("ul.story", { "aria-label": t("story") }, story.map(feat)),
    ];
  });
  part.update = ({ game, story }) =>
    part.show(game?.over && !game.interlude && game.winners, story);
  return part;
}

function crowned(name) {
  return h("span.crowned", {}, emoji("1F451"), avatar(name));
}

function feat({ about, player, title, text }) {
  return h(
    "li",
    look(player),
    emoji(PICTURES[about] ?? "2B50"),
    h("h3", {}, title),
    h("p", {}, text),
    badge(player),
  );
}

// Only the shared screen can leave the podium, for a new evening.
export function podium(session) {
  const part = region("section.podium", (shown) => {
    if (!shown) return null;
    const counts = [...new Set(shown.wins.map(([, wins]) => wins))].slice(0, 3);
    if (counts[0] > 0) confetti();
    const step = (count, rank) =>
      h(
        "li",
        { "data-rank": rank + 1 },
        h("div.standing", {}, shown.wins.filter(([, wins]) => wins === count).map(standing)),
        h("p", {}, h("b", {}, rank + 1), " ", wonText(count)),
      );
    const standing = ([name, wins]) =>
      h(
        "div",
        {},
        wins > 0 && wins === counts[0] ? crowned(name) : avatar(name),
        fitted("span.called", name),
      );
    const rest = shown.wins.filter(([, wins]) => !counts.includes(wins));
    return [
      h("h2", {}, t("podium")),
      h("ol", {}, counts.map(step)),
      rest.length > 0 &&
        h(
          "p.also",
          {},
          rest.map(([name]) => badge(name)),
        ),
      !session.you && button(t("new_evening"), () => session.send("end"), { class: "primary" }),
    ];
  });
  part.update = (view) => part.show(view.podium);
  return part;
}

export function wonText(count) {
  const one = new Intl.PluralRules(document.documentElement.lang).select(count) === "one";
  return t(one ? "wins_one" : "wins_many", { count });
}
