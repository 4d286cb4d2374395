// Things that move across the page. None of them tells anything that is not also written.

import { h } from "./dom.js";

const FLIGHT = 750; // milliseconds
const FLAKES = 40;

const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function overlay(tag, ...children) {
  const element = h(tag, { "aria-hidden": "true" }, children);
  document.body.append(element);
  return element;
}

async function play(element, frames, timing) {
  await element.animate(frames, { fill: "both", ...timing }).finished.catch(() => {});
  element.remove();
}

// A copy of this card flies to the place that `target` gives once the page has been drawn again.
export function fly(card, target, delay = 0) {
  if (still() || !card) return;
  const from = card.getBoundingClientRect();
  const copy = overlay("div.flying", card.cloneNode(true));
  for (const side of ["left", "top", "width", "height"]) copy.style[side] = `${from[side]}px`;
  queueMicrotask(() => {
    const to = target()?.getBoundingClientRect();
    if (!to?.width || !from.width) return copy.remove();
    const x = to.x + to.width / 2 - from.x - from.width / 2;
    const y = to.y + to.height / 2 - from.y - from.height / 2;
    const frames = [
      { transform: "none" },
      { transform: "scale(1.08) rotate(-4deg)", offset: 0.2 },
      { transform: `translate(${x}px, ${y}px) scale(${to.width / from.width}) rotate(25deg)` },
    ];
    play(copy, frames, { duration: FLIGHT, delay, easing: "ease-in" });
  });
}

// A word that is slammed onto the page, and soon gone: a race is going on beneath it.
export function stamp(text, kind) {
  if (still()) return;
  const frames = [
    { scale: 3, opacity: 0 },
    { scale: 1, opacity: 1, offset: 0.12 },
    { scale: 1.08, opacity: 1, offset: 0.85 },
    { scale: 0.6, opacity: 0 },
  ];
  const element = overlay("p.stamp", text);
  element.dataset.special = kind;
  play(element, frames, { duration: 1400 });
  confetti();
}

export function confetti() {
  if (still()) return;
  for (let i = 0; i < FLAKES; i++) {
    const flake = overlay("i.flake");
    flake.dataset.look = i % 8;
    const [x, y] = [100 * Math.random() - 50, -15 - 35 * Math.random()];
    const frames = [
      { transform: "none", easing: "ease-out" },
      {
        transform: `translate(${x * 0.8}vw, ${y}vh) rotate(1turn)`,
        offset: 0.3,
        easing: "ease-in",
      },
      { transform: `translate(${x}vw, 55vh) rotate(3turn)` },
    ];
    play(flake, frames, { duration: 1400 + 900 * Math.random() });
  }
}
