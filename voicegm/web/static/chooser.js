// The lobby's choice of a game, of its variants and of its teams.

import { badge } from "./cast.js";
import { choice, emoji, fill, form, h, region } from "./dom.js";
import { explanation } from "./rules.js";
import { about, t } from "./words.js";

export function chooser(session) {
  const explained = h("p.explanation", { "aria-hidden": "true" });
  const variants = h("fieldset.variants", { onchange: ({ target }) => ticked(target) });
  const teams = teamPicker(session);
  const speed = h(
    "fieldset.speed",
    {},
    h("legend", {}, t("bot_speed")),
    ["slow", "normal", "fast"].map((name) =>
      choice("radio", "speed", name, t(`speed_${name}`), name === "normal"),
    ),
  );
  const games = Object.entries(about.games).map(([name, { picture }], i) => {
    const label = [
      emoji(picture),
      h("b", {}, name.toUpperCase()),
      " ",
      h("small", {}, t(`about_${name}`)),
    ];
    const poster = choice("radio", "game", name, label, i === 0);
    poster.dataset.game = name;
    return poster;
  });
  const teach = choice("checkbox", "teach", "on", t("with_lesson"));
  const part = form(
    "form.panel.chooser",
    (data) => {
      session.narrator.hush();
      session.send("start", {
        ...part.intended(),
        speed: data.get("speed"),
        teach: data.has("teach"),
        team: teams.first(),
        from_lobby: true,
      });
    },
    h("fieldset.games", { onchange: () => offer() }, h("legend", {}, t("which_game")), games),
    h("div.options", {}, variants, explained),
    teams,
    h("div.launch", {}, speed, teach, h("button.primary", {}, t("start"))),
  );
  const chosen = () => part.elements.game.value;
  const boxes = () => [...variants.elements];
  part.intended = () => ({
    game: chosen(),
    variants: boxes()
      .filter((box) => box.checked)
      .map((box) => box.value),
  });

  const explain = (name) =>
    fill(
      explained,
      name
        ? [h("b", {}, t(`variant_${name}`)), " ", explanation(name, chosen())]
        : t("touch_a_variant"),
    );

  // A variant unticks those that it cannot go with, and those that the table has not touched follow
  // what is usual with the rest.
  let touched;
  const ticked = (box) => {
    const { alternatives, usual, usual_with: brought } = about.games[chosen()];
    const clash = (one, other) =>
      one !== other &&
      alternatives.some((group) => group.includes(one.value) && group.includes(other.value));
    touched.add(box);
    for (const other of boxes().filter((other) => box.checked && clash(box, other)))
      touched.delete(other);
    const wanted = [...touched].filter((each) => each.checked);
    for (const other of boxes().filter((other) => !touched.has(other))) {
      const brings = ({ value }) => brought[value].includes(other.value);
      const follows = usual.includes(other.value) ? wanted.every(brings) : wanted.some(brings);
      other.checked = follows && !wanted.some((each) => clash(each, other));
    }
    explain(box.value);
    part.update(session.view);
  };

  const offer = () => {
    const game = about.games[chosen()];
    const each = game.variants.map((name) => {
      const label = choice(
        "checkbox",
        "variant",
        name,
        t(`variant_${name}`),
        game.usual.includes(name),
      );
      label.control.setAttribute("aria-description", explanation(name, chosen()));
      for (const event of ["pointerenter", "focusin"])
        label.addEventListener(event, () => explain(name));
      return label;
    });
    fill(variants, h("legend", {}, t("variants")), each);
    variants.hidden = explained.hidden = !each.length;
    [teach.hidden, teach.control.checked] = [
      !game.lesson,
      !session.view?.taught.includes(chosen()),
    ];
    touched = new Set();
    explain(null);
    if (session.view) part.update(session.view);
  };

  let away = true; // the choices begin afresh each time that the lobby comes back
  part.update = (view) => {
    const back = away && !(view.game || view.lesson);
    away = Boolean(view.game || view.lesson);
    if (back) return offer();
    speed.hidden = !(about.games[chosen()].racing && view.players.some((p) => p.bot));
    teams.update(part.intended().variants.includes("teams") && view.players.map((p) => p.name));
  };
  offer();
  return part;
}

// A player who is touched changes sides.
function teamPicker(session) {
  const sides = new Map();
  const team = (players, side) => players.filter((name) => sides.get(name) === side);
  let seated = [];
  const member = (name) => {
    const onclick = () => {
      sides.set(name, 1 - sides.get(name));
      part.update(seated);
      session.narrator.say(t("in_team", { player: name, team: t(`team_${sides.get(name)}`) }));
    };
    return h("button", { type: "button", "data-key": name, onclick }, badge(name));
  };
  const part = region(
    "div.teams",
    (teams) =>
      teams && [
        teams.map((names, side) =>
          h("fieldset", {}, h("legend", {}, t(`team_${side}`)), names.map(member)),
        ),
        h("p", {}, t(teams[0].length === teams[1].length ? "touch_to_swap" : "error_uneven_teams")),
      ],
  );
  part.first = () => team(seated, 0);
  part.update = (players) => {
    seated = players || [];
    for (const name of seated.filter((name) => !sides.has(name))) {
      sides.set(name, Number(team(seated, 0).length > team(seated, 1).length));
    }
    part.show(players && [team(seated, 0), team(seated, 1)]);
  };
  return part;
}
