// What the pages say, from lexicons/<lang>/phrases/pages.yaml.

export const about = {};

const scripts = [];

export async function loadWords() {
  Object.assign(about, await (await fetch("/api/about")).json());
  const scripted = Object.keys(about.games).filter((name) => about.games[name].script);
  scripts.push(...(await Promise.all(scripted.map((name) => import(`./${name}.js`)))));
}

// The parts that the games' own scripts add to a page, for each place on it. A game with no
// script is played with the subtitles, the scores and the buttons alone.
export function partsOf(page, session) {
  const each = scripts.map((script) => script[page](session));
  return (place) => each.flatMap((parts) => parts[place] ?? []);
}

export function t(key, values = {}) {
  return about.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function listing(items) {
  return new Intl.ListFormat(document.documentElement.lang).format(items);
}

export function seatName(seat) {
  return seat === "(spare)" ? t("spare") : seat;
}
