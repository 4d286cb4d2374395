// Lists what is cut off, pushed out of view, broken in mid-word or covered on this page.
// `fits` says that the page may not scroll at all.
(fits) => {
  const faults = new Set();
  const SLACK = 2; // pixels
  const root = document.querySelector("dialog[open], .screen .menu[open] > div") ?? document.body;
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (fits && scrollHeight > innerHeight) faults.add("the page scrolls");

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, .leaving, .flying, .stamp, #notice") &&
    element.getBoundingClientRect().width > 1;
  const within = (box, outer, across) =>
    box.left >= outer.left - SLACK &&
    box.right <= outer.right + SLACK &&
    (across || (box.top >= outer.top - SLACK && box.bottom <= outer.bottom + SLACK));
  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const SCROLLERS = ".used, .history, .rulebook, .menu > div, dialog";
  const CARDS = "button, .seat, .face, .figure, .story li, .panel, .badge, .ranking li, .choice";
  const STAGES = ".stage, .side, .lobby, .lesson, .podium, .talk, .controls, header";

  function place(name, box, element) {
    const scrolls = element.closest(SCROLLERS);
    if (!within(box, view, !fits || scrolls)) faults.add(`out of view: ${name}`);
    const stage = fits && !scrolls && element.closest(STAGES)?.getBoundingClientRect();
    const roomy =
      stage && new DOMRect(stage.x - 12, stage.y - 12, stage.width + 24, stage.height + 24);
    if (roomy && !within(box, roomy)) faults.add(`spills from its part of the page: ${name}`);
  }

  const words = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (!isShown(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    for (const { 0: word, index } of node.data.matchAll(/[^\s\-–/]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter((part) => part.width > 0);
      if (parts.length > 1) faults.add(`broken: ${word}`);
      if (!parts.length) continue;
      const { x, y, width, height } = parts[0];
      const box = new DOMRect(x, y + height / 2 - size * 0.3, width, size * 0.6); // the letters' own
      place(word, box, element);
      const card = element.closest(CARDS);
      const frame = card?.getBoundingClientRect();
      const stuck = element.closest(".mask, .gain, .tags b"); // on a card's edge, by design
      if (frame?.width && !stuck && !within(box, frame, element.closest(".used, .history"))) {
        faults.add(`spills from its box: ${word}`);
      }
      const list = element.closest(SCROLLERS)?.getBoundingClientRect();
      const { position } = getComputedStyle(element.closest(".subtitles") ?? element);
      const floats = ["sticky", "fixed"].includes(position); // the page scrolls beneath it
      if (!floats && (!list || within(box, list))) words.push({ word, box, node });
    }
  }
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  words.forEach((one, i) => {
    for (const other of words.slice(i + 1)) {
      if (meet(one.box, other.box)) {
        faults.add(`overlap: ${one.word} and ${other.word}`);
      }
    }
  });
  for (const control of root.querySelectorAll("button, input, summary, .qr, .avatar, .panel")) {
    if (!isShown(control)) continue;
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel || control.textContent.slice(0, 30) || control.className;
    place(name, box, control);
    if (!control.matches("button, input") || control.closest(SCROLLERS)) continue;
    const covered = words.find(
      ({ box: other, node }) => !control.contains(node) && meet(box, other),
    );
    if (covered) faults.add(`overlap: ${name} and ${covered.word}`);
  }
  return [...faults];
};
