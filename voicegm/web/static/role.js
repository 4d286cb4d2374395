// A phone's secret. Every role looks the same from a step away, and is on the page only while held.

import { call } from "./api.js";
import { button, emoji, fill, h, region } from "./dom.js";
import { t } from "./words.js";

const SHOWN = 10000; // milliseconds, where a key has shown it

export function role(session) {
  let lent = null; // the borrower, from when they take this phone until they have given it back
  const hand = (player) => {
    lent = player;
    session.draw();
  };
  const part = region("section.panel.role", (deal, loan, borrower) => {
    if (!deal) return null;
    if (borrower) return button(t("give_back", { player: session.you }), () => hand(null));
    return loan ? borrowed(session, loan, hand) : own(session);
  });
  let dealt;
  part.update = ({ game, loan }) => {
    const seated =
      game?.name === "linq" && game.roles && !game.over && game.seats.includes(session.you);
    const deal = seated && !game.gone.includes(session.you) && `${game.id} ${game.deal}`;
    if (deal !== dealt) {
      [dealt, lent] = [deal, null];
      document.querySelector("dialog.borrowed")?.close();
    }
    part.show(deal, loan, lent);
  };
  return part;
}

const named = ({ player, text }) => t("role_of", { player, role: text });

function own(session) {
  const paper = h("p.secret", { "aria-hidden": "true" });
  const cover = () => fill(paper, emoji("1F512"));
  let held = false;
  let timer;
  const hide = () => {
    held = false;
    clearTimeout(timer);
    cover();
  };
  const show = async () => {
    held = true;
    const secret = await session.send("role");
    if (!secret) return;
    if (held) fill(paper, named(secret));
    if (session.narrator.mode === "reader") session.narrator.say(named(secret), true);
  };
  const hold = button(
    t("hold_role"),
    ({ detail }) => {
      if (detail > 0) return; // a finger or a mouse, which has held it
      if (held) return hide();
      show();
      timer = setTimeout(hide, SHOWN);
    },
    {
      class: "primary hold",
      onpointerdown: show,
      oncontextmenu: (event) => event.preventDefault(),
    },
  );
  for (const event of ["pointerup", "pointercancel", "pointerleave", "blur"])
    hold.addEventListener(event, hide);
  cover();
  return [paper, hold, button(t("hear_role"), () => listen(session, {}))];
}

function listen(session, whose) {
  return session.attempt(
    session.narrator.play(call(session.token, "role", { spoken: true, ...whose })),
  );
}

function borrowed(session, player, hand) {
  const whose = { borrowed_by: player };
  return h(
    "div.loan",
    {},
    h("p", {}, t("lend_to", { player })),
    button(t("borrowed_see", { player }), async () => {
      hand(player);
      const secret = await session.send("role", whose);
      if (!secret) return;
      const page = h("dialog.borrowed", { "aria-label": player, onclose: () => page.remove() });
      fill(
        page,
        h("p.secret", { tabindex: 0, autofocus: true }, named(secret)),
        button(t("seen"), () => page.close()),
      );
      document.body.append(page);
      page.showModal();
    }),
    button(t("borrowed_hear", { player }), () => {
      hand(player);
      listen(session, whose);
    }),
  );
}
