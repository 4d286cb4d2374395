// Who is winning: this game, and the evening.

import { emoji, h, region } from "./dom.js";
import { listing, t } from "./words.js";

function ranking(title, rows, marked = []) {
  return [
    h("h2", {}, title),
    h(
      "ol.ranking",
      {},
      [...rows]
        .sort((a, b) => b[1] - a[1])
        .map(([name, score]) =>
          h(
            "li",
            { "data-marked": marked.includes(name) },
            h("span", {}, name),
            " ",
            h("b", {}, score),
          ),
        ),
    ),
  ];
}

export function scores() {
  const part = region("section.panel", (rows, turn, title) => rows && ranking(title, rows, [turn]));
  part.update = ({ game }) =>
    part.show(game?.totals, game?.turn, game && t(`scores_${game.name}`, game));
  return part;
}

export function standings() {
  const part = region(
    "section.panel",
    ({ games, wins }) => games > 0 && ranking(t("standings"), wins),
  );
  part.update = (view) => part.show(view.standings);
  return part;
}

export function banner() {
  const part = region("div.banner", (winners, over, paused) => {
    if (winners?.length) {
      const players = listing(winners);
      return [emoji("1F3C6"), t(winners.length > 1 ? "winners" : "winner", { players })];
    }
    return over ? t("phase_over") : paused && [emoji("23F8"), t("paused")];
  });
  part.update = ({ game }) => part.show(game?.winners, game?.over, game?.paused);
  return part;
}
