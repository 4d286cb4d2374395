// A player's own page.

import { clue } from "./clue.js";
import { button, emoji, h, mount, region } from "./dom.js";
import * as inicio from "./inicio.js";
import * as linq from "./linq.js";
import { listening, secureLink } from "./listening.js";
import { canListen } from "./microphone.js";
import { role } from "./role.js";
import { banner, scores, standings } from "./scores.js";
import { Session } from "./session.js";
import { menu, soundSettings, voiceSettings } from "./settings.js";
import * as talk from "./talk.js";
import { listing, t } from "./words.js";

export function phone(token) {
  const session = new Session("seat", token);
  const parts = [];
  const use = (part) => (parts.push(part), part);
  const title = h("h1", {}, "voicegm");
  const microphone = listening(session, t("be_a_microphone"));
  const claim = h(
    "section.panel.claim",
    { hidden: true },
    talk.typedLine(session, t("your_pair")),
    microphone,
  );
  const commands = h("div", {}, use(talk.commands(session)));
  const aside = h(
    "section.panel",
    {},
    talk.typedLine(session, t("type_a_command")),
    !canListen && secureLink(session),
  );
  const leave = button(
    t("leave"),
    async () => confirm(t("are_you_sure")) && (await session.send("leave")) && session.leave(),
  );
  const more = menu(
    h("section.panel", {}, soundSettings(session, ["reader", "voice"]), voiceSettings(session)),
    aside,
    h("section.panel", {}, h("h2", {}, t("history")), use(talk.history(session))),
    leave,
  );
  mount(
    "phone",
    t("phone_title"),
    h("header", {}, title, more),
    h(
      "main",
      { tabindex: -1 },
      [
        waiting(session),
        banner(),
        talk.question(session),
        role(session),
        clue(session),
        vote(session),
      ].map(use),
      use(inicio.board(session)),
      claim,
      [talk.subtitles(session), talk.status(session), linq.round()].map(use),
      commands,
      [scores(), inicio.clock(session), inicio.usedWords(), standings()].map(use),
    ),
  );
  session.start((view) => {
    const seated = isSeated(view, session.you);
    title.textContent = session.you;
    commands.hidden = !seated;
    claim.hidden = !(seated && view.game.name === "inicio");
    if (claim.hidden) microphone.stop();
    parts.forEach((part) => part.update(view));
  });
}

function isSeated({ game }, you) {
  return Boolean(game?.scores.some(([player]) => player === you));
}

function waiting(session) {
  const part = region(
    "section.panel",
    (names, inGame) =>
      names && [
        h("h2", {}, emoji("1F6CB"), t(inGame ? "wait_for_next" : "wait_for_start")),
        h("p", {}, t("at_the_table", { players: listing(names) })),
      ],
  );
  part.update = (view) =>
    part.show(!isSeated(view, session.you) && view.players.map((p) => p.name), Boolean(view.game));
  return part;
}

function vote(session) {
  const part = region("div", (seats) => seats && linq.ballot(session, seats));
  part.update = (view) => {
    const open = view.game?.phase === "votes" && isSeated(view, session.you);
    const appears = open && part.hidden;
    if (!open && !part.hidden) session.narrator.dismiss();
    part.show(open && view.game.seats);
    if (appears) part.querySelector("input").focus();
  };
  return part;
}
