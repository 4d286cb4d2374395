// What the pages say, from lexicons/<lang>/phrases/pages.yaml.

export const about = {};

export async function loadWords() {
  Object.assign(about, await (await fetch("/api/about")).json());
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
