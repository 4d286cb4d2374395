// A round of LINQ as everyone sees it: the words, whose turn it is, the chief; then its reveal.

import { avatar, badge, look } from "./cast.js";
import { button, emoji, fitted, h, region } from "./dom.js";
import { listing, seatName, t } from "./words.js";

const SPARE = "(spare)";

export function round(session) {
  const top = region(
    "div.heading",
    (game, staged) => game && (staged ? verdict : heading)(game, staged),
  );
  const goOn = () => {
    session.narrator.hush();
    session.act("go_on");
  };
  const onward = region("div.onward", (key) => key && button(t(key), goOn, { class: "primary" }));
  const list = h("ul.seats");
  const part = h(
    "div.round",
    { hidden: true, tabindex: -1 },
    h("div.above", {}, top, onward),
    list,
  );
  part.update = ({ game }) => {
    part.hidden = game?.name !== "linq" || (game.over && !game.interlude);
    const staged = !part.hidden && stage(game, session.captions);
    const { number, drawn, chief, phase, turn, target, awaits_report } = game ?? {};
    top.show(!part.hidden && { number, drawn, chief, phase, turn, target, awaits_report }, staged);
    // One phone must not end a reveal that the others are still watching.
    const ready = staged && game.interlude && !game.paused && (staged.scored || !session.you);
    const appears = ready && onward.hidden;
    onward.show(ready && (game.over ? "to_the_end" : "next_round"));
    if (appears && session.you) session.narrator.focus(onward.firstChild);
    // Each seat is drawn by itself, so that only what is new on it makes an entrance.
    const seats = part.hidden ? [] : game.seats;
    while (list.children.length > seats.length) list.lastChild.remove();
    while (list.children.length < seats.length) list.append(seatCard());
    list.dataset.count = seats.length;
    seats.forEach((seat, i) => list.children[i].update(seat, game, staged));
  };
  return part;
}

// As much of a reveal as the voice has told: each vote, each spy, the password, then the points.
function stage({ reveal, interlude, phase }, captions) {
  if (!reveal || !(interlude || phase === "ruling")) return null;
  const { told, text } = captions.progress("reveal");
  const passwordAt = text.lastIndexOf(reveal.password);
  let before = passwordAt;
  const spiesAt = [...reveal.spies]
    .reverse()
    .map((spy) => (before = text.lastIndexOf(seatName(spy), before - 1)))
    .reverse();
  let after = 0;
  const votes = Object.entries(reveal.votes).filter(([voter, seats]) => {
    const at = text.indexOf(voter, after);
    after = seats.reduce((end, seat) => text.indexOf(seatName(seat), end) + 1, at + 1);
    return told > Math.min(at, before);
  });
  const scored = told === Infinity && captions.progress("round_scored").told > 0;
  return {
    number: reveal.number,
    votes,
    spies: reveal.spies.filter((_, i) => told > spiesAt[i]),
    password: told > passwordAt ? reveal.password : null,
    outcome: scored ? interlude?.outcome : null,
    scored,
  };
}

function heading({ number, drawn, chief, phase, turn, target, awaits_report }) {
  const step = awaits_report ? `report_${phase}` : phase;
  const now = step === "words" ? t("turn_of", { player: turn }) : t(`phase_${step}`);
  return [
    h(
      "h2",
      {},
      h("small", {}, t("round", { number }), " · ", t("scores_linq", { target })),
      " ",
      fitted("em", now),
    ),
    drawn != null && h("p.chief", {}, emoji("1F4D2"), t("drawn", { number: drawn })),
    chief &&
      h(
        "p.chief",
        {},
        emoji("1F3A9"),
        h("span", {}, h("b", {}, chief.name), " ", chief.constraint),
      ),
  ];
}

function verdict(_, { number, spies, password, outcome }) {
  const now = outcome ? t(`outcome_${outcome}`) : t(spies.length ? "the_spies" : "the_votes");
  return [
    h("h2", {}, h("small", {}, t("round", { number })), " ", fitted("em", now)),
    h(
      "p.reveal",
      { "data-known": Boolean(password) },
      h("small", {}, t("the_password")),
      " ",
      fitted("b", password ?? "? ? ?"),
    ),
  ];
}

function seatCard() {
  const top = region("div.who", (seat, score, target) => [
    avatar(seat),
    h("h3", {}, fitted("span", seatName(seat))),
    seat !== SPARE && stars(score, target),
  ]);
  const words = [0, 1].map(() =>
    region("div.slot", (word) => word !== null && fitted("p.word", word)),
  );
  const note = region("div.note", (text, seats) =>
    seats
      ? [h("span.unseen", {}, text), h("span.named", { "aria-hidden": "true" }, seats.map(badge))]
      : text,
  );
  const mask = region("div.mask", (spy) => spy && [emoji("1F575"), t("spy")]);
  const gain = region("div.gain", (points) => points > 0 && `+${points}`);
  const card = h("li.seat", {}, top, mask, words, note, gain);
  card.update = (seat, game, staged) => {
    const { reveal, interlude, phase, turn, voted, gone, target } = game;
    const own = (staged ? reveal : game).words.filter(([player]) => player === seat);
    const points = new Map(Object.entries(interlude?.points ?? {})).get(seat) ?? 0;
    const score = (new Map(game.scores).get(seat) ?? 0) - (staged?.scored ? 0 : points);
    const ballot = staged && new Map(staged.votes).get(seat);
    const voting = !staged && phase === "votes" && !game.awaits_report && seat !== SPARE;
    const spy = Boolean(staged?.spies.includes(seat));
    card.dataset.look = look(seat)["data-look"];
    card.toggleAttribute("data-turn", !staged && seat === turn && phase === "words");
    card.toggleAttribute("data-spy", spy);
    card.toggleAttribute("data-voted", voting && voted.includes(seat));
    top.show(seat, score, target, card.dataset.look);
    const unheard = !staged && game.awaits_report && phase === "words"; // only the result is told
    card.toggleAttribute("data-wordless", Boolean(unheard));
    words.forEach((slot, i) => slot.show(seat === SPARE || unheard ? null : (own[i]?.[1] ?? "")));
    if (ballot) note.show(t("voted_for", { seats: listing(ballot.map(seatName)) }), ballot);
    else if (gone.includes(seat)) note.show(t("has_left"));
    else if (seat === SPARE) note.show(t("spare_is_silent"));
    else note.show(voting && t(voted.includes(seat) ? "has_voted" : "is_voting"));
    mask.show(spy);
    gain.show(staged?.scored && points);
  };
  return card;
}

function stars(score, target) {
  const label = t("score_of", { score, target });
  return h("span.stars", { role: "img", "aria-label": label }, emoji("2B50"), score);
}
