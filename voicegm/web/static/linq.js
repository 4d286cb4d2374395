// LINQ as everyone sees it: the words, whose turn it is, the chief, the reveal; and the ballot.

import { clue } from "./clue.js";
import { button, choice, emoji, fitted, form, h, region } from "./dom.js";
import { role } from "./role.js";
import { listing, seatName, t } from "./words.js";

export function screen(session) {
  return { stage: [round()], aside: [phoneless(session)] };
}

export function phone(session) {
  return { play: [role(session), clue(session), vote(session)], stage: [round()] };
}

function round() {
  const part = region(
    "div.round",
    (game) => game && [heading(game), reveal(game.reveal), seats(game)],
  );
  part.update = ({ game }) => {
    if (game?.name !== "linq") return part.show(null);
    const { clock, question, moment, buttons, ...shown } = game;
    part.show(shown);
  };
  return part;
}

function heading({ number, drawn, chief, phase, turn, over }) {
  const now = phase === "words" ? t("turn_of", { player: turn }) : t(`phase_${phase}`);
  return [
    h("h2", {}, t("round", { number }), " · ", h("em", {}, now)),
    drawn != null && !over && h("p.chief", {}, emoji("1F4D2"), t("drawn", { number: drawn })),
    chief &&
      !over &&
      h(
        "p.chief",
        {},
        emoji("1F3A9"),
        h("span", {}, h("b", {}, chief.name), " ", chief.constraint),
      ),
  ];
}

function reveal(shown) {
  if (!shown) return null;
  const spies = listing(shown.spies.map(seatName));
  return h(
    "p.reveal",
    {},
    emoji("1F575"),
    h("span", {}, t("reveal", { number: shown.number, spies }), " ", h("b", {}, shown.password)),
  );
}

// Until the new round has a word, the last one stays on the table, with its spies and votes.
function seats({ seats, words, reveal: last, turn, voted, gone, phase }) {
  const reveal = words.length && ["words", "votes"].includes(phase) ? null : last;
  const said = reveal?.words ?? words;
  const each = seats.map((seat) => {
    const own = said.filter(([player]) => player === seat).map(([, word]) => word);
    const spy = reveal?.spies.includes(seat);
    const ballot = reveal?.votes[seat];
    const note = Array.isArray(ballot)
      ? t("voted_for", { seats: listing(ballot.map(seatName)) })
      : gone.includes(seat)
        ? t("has_left")
        : phase === "votes" &&
          seat !== "(spare)" &&
          t(voted.includes(seat) ? "has_voted" : "is_voting");
    const playing = seat === turn && phase === "words" && !reveal;
    return h(
      "li.seat",
      { "data-turn": playing, "data-spy": spy },
      h(
        "h3",
        {},
        playing && h("span", { "aria-hidden": "true" }, "▶ "),
        h("span", {}, seatName(seat)),
        spy && h("i", {}, t("spy")),
      ),
      seat === "(spare)" ? emoji("1F4D2") : [0, 1].map((i) => fitted("p.word", own[i] ?? "")),
      note && h("p.note", {}, note),
    );
  });
  return h("ul.seats", { "data-count": each.length }, each);
}

function vote(session) {
  const part = region("div", (seats) => seats && ballot(session, seats));
  part.update = ({ game }) => {
    const open = game?.name === "linq" && game.private_voters.includes(session.you);
    const appears = open && part.hidden;
    if (!open && !part.hidden) session.narrator.dismiss();
    part.show(open && game.seats);
    if (appears) session.narrator.focus(part.querySelector("input"));
  };
  return part;
}

// What players who have no phone need from the screen: a look at their role, and a ballot.
function phoneless(session) {
  const lend = (player) =>
    button(player, () => session.send("seats", { action: "lend", player }), {
      "aria-label": t("lend", { player }),
    });
  const part = region("div.phoneless", (roleless, voter, seats) => [
    roleless.length > 0 && h("div.panel.loans", {}, h("p", {}, t("loans")), roleless.map(lend)),
    voter && ballot(session, seats, voter),
  ]);
  part.update = ({ game, borrowers }) => {
    if (game?.name !== "linq") return part.show([], null);
    const roleless = game.roles && game.phase === "words" ? borrowers : [];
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
      if (!player && element.isConnected) session.narrator.notify(t("vote_sent"));
    },
    h(
      "fieldset",
      {},
      h("legend", {}, player ? t("vote_of", { player }) : t("your_vote")),
      seats.map((seat) => choice("checkbox", "seat", seat, seatName(seat))),
    ),
    h("button.primary", { "data-key": "vote" }, t("vote")),
  );
}
