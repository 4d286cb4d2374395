// A phone's secret. Every role looks the same from a step away, and is on the page only while held.

import { call } from "./api.js";
import { button, emoji, fill, h, region } from "./dom.js";
import { t } from "./words.js";

const SHOWN = 10000; // milliseconds, where a key has shown it

export function role(session) {
  // While a loan is open, a phone may be in other hands. Its owner's role stays out of reach until
  // they say that they hold it.
  let holder = null;
  const hand = (player) => {
    holder = player;
    session.draw();
  };
  const part = region("section.panel.role", (deal, loan, holder) => {
    if (!deal) return null;
    const mine = button(t("my_phone", { player: session.you }), () => hand(session.you));
    if (holder && holder !== session.you) return mine;
    if (!loan) return own(session);
    if (!holder) return [borrowed(session, loan, hand), mine];
    return [own(session), button(t("lend_mine", { player: loan }), () => hand(null))];
  });
  let dealt;
  part.update = ({ game, loan }) => {
    const seated =
      game?.name === "linq" && game.roles && !game.over && game.seats.includes(session.you);
    const deal = seated && !game.gone.includes(session.you) && `${game.id} ${game.deal}`;
    if (deal !== dealt) {
      [dealt, holder] = [deal, null];
      document.querySelector("dialog.borrowed")?.close();
    }
    if (!loan && holder === session.you) holder = null;
    part.show(deal, loan, holder);
  };
  return part;
}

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
    if (held) fill(paper, secret.text);
    if (session.narrator.mode === "reader") session.narrator.say(secret.text, true);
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
        h("p.secret", { tabindex: 0, autofocus: true }, secret.text),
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
