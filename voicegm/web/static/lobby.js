// The shared screen between games: the invitation, the seats, the choice of a game.

import { button, choice, emoji, field, fill, fitted, form, h, region } from "./dom.js";
import { about, t } from "./words.js";

export function invitation({ code, address, qr }) {
  const src = URL.createObjectURL(new Blob([qr], { type: "image/svg+xml" }));
  return h(
    "section.panel.invitation",
    {},
    h("h2", {}, t("invitation")),
    h("img.qr", { src, alt: t("qr_code") }),
    h("p", {}, t("or_open"), " ", fitted("b.address", address.replace("http://", ""))),
    h("p", {}, t("table_code"), " ", h("b.code", {}, code)),
  );
}

export function players(session) {
  const change = (action, player = "") => session.send("seats", { action, player });
  const list = region("ol.players", (seated, inGame) =>
    seated.map(({ name, phone, bot, staying }) => {
      const act = (action) =>
        button(t(action), () => change(action, name), {
          "aria-label": `${t(action)}, ${name}`,
          "data-key": action + name,
        });
      return h(
        "li",
        {},
        emoji(bot ? "1F916" : phone ? "1F4F1" : "1F5E3"),
        h("b", {}, name),
        h(
          staying ? "span.unseen" : "span",
          {},
          t(!staying ? "is_leaving" : bot ? "is_bot" : phone ? "has_phone" : "no_phone"),
        ),
        !bot && (phone || inGame) && act("release"),
        staying && act("remove"),
      );
    }),
  );
  const [labelled, input] = field(t("add_name"), { name: "player", maxlength: 40, required: true });
  const add = form(
    "form.line",
    async () => {
      const name = input.value;
      input.value = "";
      if (!(await change("add", name))) input.value ||= name;
    },
    labelled,
    h("button", {}, t("add")),
    button(t("add_bot"), () => change("add_bot")),
  );
  const part = h("section.panel", {}, h("h2", {}, t("players")), list, add);
  part.update = (view) => list.show(view.players, Boolean(view.game));
  return part;
}

export function chooser(session) {
  const variants = h("fieldset.variants");
  const speed = h(
    "fieldset.variants",
    {},
    h("legend", {}, t("bot_speed")),
    ["slow", "normal", "fast"].map((name) =>
      choice("radio", "speed", name, t(`speed_${name}`), name === "normal"),
    ),
  );
  const games = Object.keys(about.games).map((name, i) => {
    const label = [
      emoji(about.games[name].picture),
      h("b", {}, name.toUpperCase()),
      " ",
      h("small", {}, t(`about_${name}`)),
    ];
    return choice("radio", "game", name, label, i === 0);
  });
  const part = form(
    "form.panel.chooser",
    (data) => {
      session.narrator.hush();
      session.send("start", {
        game: data.get("game"),
        variants: data.getAll("variant"),
        speed: data.get("speed"),
        from_lobby: true,
      });
    },
    h("fieldset.games", { onchange: () => offer() }, h("legend", {}, t("which_game")), games),
    variants,
    speed,
    h("button.primary", {}, t("start")),
  );
  const chosen = () => part.elements.game.value;
  const offer = () => {
    const each = about.games[chosen()].variants.map((name) =>
      choice("checkbox", "variant", name, t(`variant_${name}`)),
    );
    fill(variants, h("legend", {}, t("variants")), each);
    variants.hidden = !each.length;
    part.update(session.view);
  };
  part.update = (view) => {
    speed.hidden = !(about.games[chosen()].racing && view?.players.some((p) => p.bot));
    if (view?.game) for (const box of variants.elements) box.checked = false;
  };
  offer();
  return part;
}
