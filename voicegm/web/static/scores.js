// Who is winning this game.

import { avatar, look } from "./cast.js";
import { emoji, fitted, h, region } from "./dom.js";
import { t } from "./words.js";

// Seats keep their order while the game lasts, so that everyone knows where to look.
export function scores() {
  const part = region("section.panel.scores", (game, title) => {
    if (!game) return null;
    const { scores, teams, turn, ranked } = game;
    const leads = (score) => scores.filter(([, other]) => other >= score).length === 1;
    const row = ([name, score]) =>
      h(
        "li",
        { ...look(name), "data-player": name, "data-marked": name === turn },
        avatar(name),
        h("span.who", {}, fitted("span", name)),
        " ",
        leads(score) && !teams.length && scores.length > 1 && emoji("1F451"),
        h("b", {}, score),
      );
    const list = (rows) =>
      h("ol.ranking", {}, (ranked ? [...rows].sort((a, b) => b[1] - a[1]) : rows).map(row));
    const side = (team, i) => {
      const rows = scores.filter(([name]) => team.includes(name));
      const total = rows.reduce((sum, [, score]) => sum + score, 0);
      return [h("h3", {}, t(`team_${i}`), " ", h("b", {}, total)), list(rows)];
    };
    return [h("h2", {}, title), teams.length ? teams.map(side) : list(scores)];
  });
  part.update = ({ game }) => {
    const { scores, teams = [], turn, over } = game ?? {};
    part.show(
      game && { scores, teams, turn, ranked: over },
      game && t(`scores_${game.name}`, game),
    );
  };
  return part;
}

export function pauseBanner() {
  const part = region("div.pause", (paused) => paused && [emoji("2615"), t("paused")]);
  part.update = ({ game }) => part.show(game?.paused && !game.over);
  return part;
}
