// Building the page. Text only ever goes in as text.

export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "string" ? unbroken(child) : child));
}

// French punctuation stays on the line of its word.
function unbroken(text) {
  return text.replace(/ ([:;?!»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

export function button(label, onclick, properties = {}) {
  return h("button", { type: "button", "data-key": label, onclick, ...properties }, label);
}

export function emoji(code) {
  return h("img.emoji", { src: `/emoji/${code}.svg`, alt: "" });
}

// For the style sheet, which makes a long word smaller rather than break it.
export function fitted(tag, text) {
  const element = h(tag, {}, text);
  const width = (part) => part.length + (part.match(/[mwœæ\p{Lu}]/gu)?.length ?? 0) / 2;
  const longest = Math.max(...text.split(/[ -]/).map(width)) + 1;
  element.style.setProperty("--letters", width(text) || 1);
  element.style.setProperty(
    "--two-lines",
    Math.min(width(text), Math.max(longest, width(text) * 0.62)) || 1,
  );
  return element;
}

export function choice(type, name, value, label, checked = false) {
  return h("label.choice", {}, h("input", { type, name, value, checked }), h("span", {}, label));
}

// A screen reader calls a `required` line invalid before anything is typed, so `form` checks it.
export function field(label, { required, ...properties }) {
  const input = h("input", { type: "text", autocomplete: "off", maxlength: 200, ...properties });
  if (required) input.setAttribute("aria-required", "true");
  return [h("label.field", {}, h("span", {}, label), input), input];
}

export function form(tag, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    const blank = [...event.target.querySelectorAll("[aria-required]")].find((one) => !one.value);
    if (blank) return blank.focus();
    submit(new FormData(event.target), event.target);
  };
  return h(tag, { onsubmit }, children);
}

// A part that is drawn again only when its data changes, and that keeps the keyboard's place.
export function region(tag, draw, properties = {}) {
  const element = h(tag, { tabindex: -1, ...properties });
  let drawn;
  element.show = (...data) => {
    const key = JSON.stringify(data);
    if (key === drawn) return;
    drawn = key;
    const focused = element.contains(document.activeElement) && document.activeElement;
    fill(element, draw(...data));
    element.hidden = !element.hasChildNodes();
    if (!focused || focused.isConnected) return;
    const same = [...element.querySelectorAll("[data-key]")].find(
      (other) => other.dataset.key === focused.dataset.key,
    );
    (same ?? (element.hidden ? document.querySelector("main") : element)).focus();
  };
  element.hidden = true;
  return element;
}

export function mount(kind, title, ...children) {
  document.title = `${title} · voicegm`;
  document.body.className = kind;
  fill(document.getElementById("app"), children);
}

// A dialog that lasts until it is closed. The live region, which follows it, is then put back.
export function modal(tag, label, ...children) {
  const onclose = () => dialog.replaceWith(...dialog.querySelectorAll("[aria-live]"));
  const dialog = h(tag, { "aria-label": label, onclose }, children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

// Puts a question with these answers, each a label and what it does. Escape does nothing more.
export function ask(narrator, text, ...answers) {
  const each = answers.map(([label, then], i) =>
    button(label, () => (dialog.close(), then?.()), { class: i === 0 && "primary" }),
  );
  const dialog = modal(
    "dialog.asking",
    text,
    h("p", { tabindex: -1, autofocus: true }, text),
    each,
  );
  narrator.focus(each[0]);
  narrator.say(text);
}
