// A player's own page.

import { button, emoji, h, mount, region } from "./dom.js";
import { secureLink } from "./listening.js";
import { canListen } from "./microphone.js";
import { banner, scores, standings } from "./scores.js";
import { Session } from "./session.js";
import { menu, soundSettings, voiceSettings } from "./settings.js";
import * as talk from "./talk.js";
import { listing, partsOf, t } from "./words.js";

export function phone(token) {
  const session = new Session("seat", token);
  const parts = [];
  const use = (part) => (parts.push(part), part);
  const title = h("h1", {}, "voicegm");
  const games = partsOf("phone", session);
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
      [waiting(session), banner(), talk.question(session), ...games("play")].map(use),
      [talk.subtitles(session), talk.status(session), ...games("stage")].map(use),
      commands,
      [scores(), ...games("side"), standings()].map(use),
    ),
  );
  session.start((view) => {
    title.textContent = session.you;
    commands.hidden = !isSeated(view, session.you);
    parts.forEach((part) => part.update(view));
  });
}

function isSeated({ game }, you) {
  return Boolean(game?.players.includes(you));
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
