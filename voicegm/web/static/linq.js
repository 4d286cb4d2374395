// LINQ's parts of the pages, and its ballot.

import { kept } from "./api.js";
import { badge } from "./cast.js";
import { clue } from "./clue.js";
import { button, choice, emoji, form, h, region } from "./dom.js";
import { role } from "./role.js";
import { round } from "./round.js";
import { t } from "./words.js";

export function screen(session) {
  return { stage: [round(session)], aside: [phoneless(session)] };
}

export function phone(session) {
  return {
    play: [clue(session), ownVote(session), vote(session), newRole(session)],
    stage: [round(session)],
  };
}

// A role that has not been looked at comes first on the phone, and says so.
function newRole(session) {
  const inner = role(session);
  const nudge = region("p.nudge", (fresh) => fresh && [emoji("1F440"), t("new_role")]);
  const part = h("div.dealt", {}, nudge, inner);
  let deal;
  let moment;
  const looked = ({ target }) => {
    if (!target.closest("button") || target.closest(".loan")) return;
    kept.set("looked", deal);
    nudge.dataset.seen = "";
  };
  for (const event of ["pointerup", "click"]) inner.addEventListener(event, looked);
  part.update = (view) => {
    const { game } = view;
    inner.update(game?.interlude ? { ...view, game: null } : view);
    part.hidden = inner.hidden;
    deal = `${session.you} ${game?.id} ${game?.deal}`;
    // Nothing moves under a finger that is still on the role: the nudge goes with the next move.
    if (moment === game?.moment) return;
    moment = game?.moment;
    const fresh = !part.hidden && game.phase === "words" && kept.get("looked") !== deal;
    if (fresh && nudge.hidden) session.narrator.say(t("new_role_told"));
    delete nudge.dataset.seen;
    nudge.show(fresh);
    part.toggleAttribute("data-fresh", fresh);
  };
  return part;
}

// The vote that the table holds for this phone's owner, which only they can ask for.
function ownVote(session) {
  const part = region(
    "section.panel.own-vote",
    (seats) => seats?.length > 0 && [h("h2", {}, t("you_named")), seats.map(badge)],
  );
  let asked;
  part.update = async ({ game }) => {
    const voted =
      game?.name === "linq" && game.phase === "votes" && game.voted.includes(session.you);
    const moment = voted && game.moment;
    if (moment === asked) return;
    asked = moment;
    const own = voted && (await session.send("own"));
    if (moment === asked) part.show(own?.vote);
  };
  return part;
}

function vote(session) {
  const part = region("div", (seats) => seats && ballot(session, seats));
  part.update = ({ game }) => {
    const open = game?.name === "linq" && game.private_voters.includes(session.you);
    const appears = open && part.hidden;
    if (!open && !part.hidden) {
      session.narrator.dismiss();
      session.narrator.withdraw(["ballot"]);
    }
    part.show(open && game.seats);
    if (appears) session.narrator.focus(part.querySelector("input"));
  };
  return part;
}

// What players who have no phone need from the screen: a look at their role, and a ballot.
function phoneless(session) {
  const lend = (player) =>
    button(badge(player), () => session.send("seats", { action: "lend", player }), {
      "data-key": player,
      "aria-label": t("lend", { player }),
    });
  const part = region("div.phoneless", (roleless, voter, seats) => [
    roleless.length > 0 && h("div.panel.loans", {}, h("p", {}, t("loans")), roleless.map(lend)),
    voter && ballot(session, seats, voter),
  ]);
  part.update = ({ game, borrowers }) => {
    if (game?.name !== "linq") return part.show([], null);
    const roleless = game.roles && game.phase === "words" && !game.interlude ? borrowers : [];
    part.show(roleless, game.public_voter, game.seats);
  };
  return part;
}

// `player` is given on the shared screen, for someone who has no phone. There, the page's voice
// does not say which names are ticked: others may still have to vote.
function ballot(session, seats, player = null) {
  return form(
    "form.panel.ballot",
    async (data, element) => {
      const chosen = data.getAll("seat");
      if (chosen.length !== 2) return session.narrator.notify(t("two_seats"));
      if (!(await session.act("vote", { players: chosen, author: player }))) return;
      element.reset();
      if (!player && element.isConnected) session.narrator.notify(t("vote_sent"), "ballot");
    },
    h(
      "fieldset",
      {},
      h("legend", {}, player ? t("vote_of", { player }) : t("your_vote")),
      seats.map((seat) => choice("checkbox", "seat", seat, badge(seat))),
    ),
    h("button.primary", { "data-key": "vote" }, t("vote")),
  );
}
