// Each player's colour and character. The server numbers them, and cast.css has the colours.

import { emoji, fitted, h } from "./dom.js";
import { seatName } from "./words.js";

const CHARACTERS = ["1F98A", "1F438", "1F43C", "1F419", "1F981", "1F437", "1F984", "1F428"];
const BOOKLET = "1F4D2";

let looks = new Map();
let bots = [];

export function recast(view) {
  looks = new Map(Object.entries(view.looks));
  bots = view.players.filter((player) => player.bot).map((player) => player.name);
}

export function look(name) {
  return { "data-look": looks.has(name) ? looks.get(name) % CHARACTERS.length : "none" };
}

export function avatar(name) {
  const picture = CHARACTERS[look(name)["data-look"]] ?? (name === "(spare)" ? BOOKLET : "1F642");
  return h("span.avatar", look(name), emoji(picture), bots.includes(name) && emoji("1F916"));
}

// A name in its colour, behind its character.
export function badge(name) {
  return h("span.badge", look(name), avatar(name), fitted("span", seatName(name)));
}

export function parade() {
  const each = CHARACTERS.map((code, i) => h("span.avatar", { "data-look": i }, emoji(code)));
  return h("div.parade", {}, each);
}
