// A phone's secret. Every role looks the same from a step away, and is on the page only while held.

import { button, emoji, fill, h, region } from "./dom.js";
import { confirmEarphone, forgetEarphone, takeSecretsByEar } from "./earphone.js";
import { t } from "./words.js";

const HELD = 350; // milliseconds that a press must last
const SHOWN = 10000; // milliseconds, for a player who cannot hold a button

export function role(session) {
  // While a loan is open, a phone may be in other hands. Its owner's role stays out of reach until
  // they say that they hold it.
  let holder = null;
  const hand = (player, { earphone = false } = {}) => {
    holder = player;
    if (!earphone) forgetEarphone(session);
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
  navigator.mediaDevices?.addEventListener("devicechange", () => forgetEarphone(session));
  let dealt;
  part.update = ({ game, loan }) => {
    const seated =
      game?.name === "linq" && game.roles && !game.over && game.seats.includes(session.you);
    const deal = seated && !game.gone.includes(session.you) && `${game.id} ${game.deal}`;
    if (deal !== dealt) {
      [dealt, holder] = [deal, null];
      document.querySelector("dialog.borrowed")?.close();
      forgetEarphone(session);
    }
    if (!loan && holder === session.you) holder = null;
    part.show(deal, loan, holder);
  };
  return part;
}

function own(session) {
  const paper = h("p.secret", { "aria-hidden": "true" });
  const cover = () => fill(paper, emoji("1F512"));
  let look = null; // the look that is being had, which a later one replaces
  let seen = false;
  let timer;
  const hide = () => {
    look = null;
    clearTimeout(timer);
    cover();
  };
  const show = async () => {
    const mine = (look = {});
    const secret = await session.send("role");
    if (!secret || look !== mine) return;
    fill(paper, secret.text);
    seen = true;
  };
  const showAWhile = () => {
    hide();
    show();
    timer = setTimeout(hide, SHOWN);
  };
  // A screen reader's double tap is a press that does not last, and so shows nothing.
  const press = () => {
    hide();
    seen = false;
    timer = setTimeout(() => {
      takeSecretsByEar(Boolean(session.narrator.earphone));
      show();
    }, HELD);
  };
  const hold = button(
    t("hold_role"),
    () => {
      if (!seen) session.narrator.notify(t("hold_longer"));
      seen = false;
    },
    {
      class: "primary hold",
      onpointerdown: press,
      onkeydown: ({ key, repeat }) => key === " " && !repeat && press(),
      oncontextmenu: (event) => event.preventDefault(),
    },
  );
  for (const event of ["pointerup", "pointercancel", "pointerleave", "keyup", "blur"])
    hold.addEventListener(event, hide);
  cover();
  const hear = async ({ target }) => {
    hide();
    if (await confirmEarphone(session, target, showAWhile)) listen(session, {});
  };
  return [paper, hold, button(t("hear_role"), hear)];
}

async function listen(session, whose) {
  const spoken = session.narrator.earphone === "voice";
  const secret = await session.send("role", { spoken, ...whose });
  if (secret) session.narrator.confide(spoken ? { recording: secret } : secret);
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
        h("p.secret", { "aria-hidden": "true" }, secret.text),
        button(t("seen"), () => page.close()),
      );
      document.body.append(page);
      page.showModal();
    }),
    button(t("borrowed_hear", { player }), async ({ target }) => {
      forgetEarphone(session);
      if (!(await confirmEarphone(session, target))) return;
      hand(player, { earphone: true });
      listen(session, whose);
    }),
  );
}
