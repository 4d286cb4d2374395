// A player's own page.

import { subtitles } from "./captions.js";
import { avatar, badge, look } from "./cast.js";
import { button, fitted, h, mount, region } from "./dom.js";
import { finale, podium } from "./finale.js";
import { guesses } from "./guesses.js";
import { lesson } from "./lesson.js";
import { secureLink } from "./listening.js";
import { canListen } from "./microphone.js";
import { rulesButton } from "./rules.js";
import { pauseBanner, scores } from "./scores.js";
import { Session } from "./session.js";
import { menu, soundSettings, voiceSettings } from "./settings.js";
import * as talk from "./talk.js";
import { partsOf, t } from "./words.js";

export function phone(token) {
  const session = new Session("seat", token);
  const parts = [];
  const use = (part) => (parts.push(part), part);
  const title = region("h1", (you) => [avatar(you), h("span.who", {}, fitted("span", you))]);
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
    h("header", {}, title, rulesButton(session), more),
    h(
      "main",
      { tabindex: -1 },
      [subtitles(session), pauseBanner(), talk.question(session), guesses(session)].map(use),
      [waiting(session), lesson(session), podium(session), finale()].map(use),
      [...games("play"), ...games("stage")].map(use),
      commands,
      [scores(), ...games("side"), talk.status(session)].map(use),
    ),
  );
  session.start((view) => {
    title.show(session.you);
    document.body.dataset.look = look(session.you)["data-look"];
    document.body.dataset.game = view.game?.name ?? view.lesson?.game ?? "";
    commands.hidden = !isSeated(view, session.you);
    parts.forEach((part) => part.update(view));
  });
}

function isSeated({ game }, you) {
  return Boolean(game?.players.includes(you));
}

function waiting(session) {
  const part = region(
    "section.panel.waiting",
    (names, inGame) =>
      names && [
        avatar(session.you),
        h("h2", {}, t(inGame ? "wait_for_next" : "wait_for_start")),
        h(
          "ul",
          { "aria-label": t("players") },
          names.map((name) => h("li", {}, badge(name))),
        ),
      ],
  );
  part.update = (view) => {
    const idle = !(isSeated(view, session.you) || view.lesson || view.podium);
    part.show(idle && view.players.map((p) => p.name), Boolean(view.game));
  };
  return part;
}
