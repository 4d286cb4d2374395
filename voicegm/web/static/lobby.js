// The shared screen between games: the invitation and the seats.

import { avatar, look } from "./cast.js";
import { button, emoji, field, fitted, form, h, region } from "./dom.js";
import { wonText } from "./finale.js";
import { t } from "./words.js";

const SEATS = 8;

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
  const seat = ({ name, phone, bot, staying }, inGame, wins) => {
    const act = (action, mark) =>
      h(
        `button.${action}`,
        {
          type: "button",
          title: t(action),
          "aria-label": `${t(action)}, ${name}`,
          "data-key": action + name,
          onclick: () => change(action, name),
        },
        mark,
        h("span", {}, t(action)),
      );
    return h(
      "li",
      look(name),
      avatar(name),
      fitted("b.called", name),
      h(
        staying ? "span.unseen" : "span",
        {},
        t(!staying ? "is_leaving" : bot ? "is_bot" : phone ? "has_phone" : "no_phone"),
      ),
      wins > 0 &&
        h("span.wins", { role: "img", "aria-label": wonText(wins) }, emoji("1F3C6"), wins),
      !bot && (phone || inGame) && act("release", emoji("1F4F1")),
      staying && act("remove", h("i", {}, "×")),
    );
  };
  const list = region("div.seating", (seated, inGame, wins) => [
    h(
      "ol.players",
      {},
      seated.map((each) => seat(each, inGame, new Map(wins).get(each.name))),
    ),
    Array.from({ length: SEATS - seated.length }, () => h("i.vacant")),
  ]);
  const [labelled, input] = field(t("add_name"), { name: "player", maxlength: 40, required: true });
  const add = form(
    "form.line.adding",
    async () => {
      const name = input.value;
      input.value = "";
      if (!(await change("add", name))) input.value ||= name;
    },
    labelled,
    h("button", {}, t("add")),
    button(t("add_bot"), () => change("add_bot")),
  );
  const part = h("section.panel.seated", {}, h("h2", {}, t("players")), list, add);
  part.update = (view) => list.show(view.players, Boolean(view.game), view.standings.wins);
  return part;
}
