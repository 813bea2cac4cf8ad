// Copies the screen's words and controls into unseen elements, each over its place on the canvas, for screen readers.
// src/ui/app/mirror.rs describes them.

// In milliseconds.
const PAUSE = 120;

const mirror = document.getElementById("mirror");
const announcer = document.getElementById("announcer");

let describe;
let timer;
let described;
// For each id, its element and its last entry.
let shown = new Map();

export function onMirror(describeScreen, act) {
  describe = describeScreen;
  // Only a screen reader can click or focus these.
  mirror.addEventListener("click", ({ target }) => act(target.dataset.id ?? "", true));
  mirror.addEventListener("focusin", ({ target }) => act(target.dataset.id ?? "", false));
}

export function mirrorSoon() {
  timer ??= setTimeout(update, PAUSE);
}

function fill(element, { id, role, text, value, place, isOn, isDisabled }) {
  const attributes = {
    "data-id": id,
    role,
    tabindex: role && -1,
    "aria-label": role && text,
    "aria-valuenow": role === "slider" ? value : null,
    "aria-checked": role === "checkbox" || role === "radio" ? isOn : null,
    "aria-selected": role === "tab" ? isOn : null,
    "aria-pressed": role === "button" ? isOn : null,
    "aria-disabled": isDisabled || null,
  };
  for (const [name, wanted] of Object.entries(attributes)) {
    if (wanted === null) element.removeAttribute(name);
    else element.setAttribute(name, wanted);
  }
  const content = role === "textbox" ? (value ?? "") : text;
  if (element.textContent !== content) element.textContent = content;
  const [left, top, width, height] = place;
  element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
}

// The keyboard's focus stays on the canvas, so a move of the app's own focus is spoken too.
function isNews(entry, before) {
  if (entry.text !== before?.text) return entry.isAnnounced || entry.hasFocus;
  return entry.hasFocus && !before.hasFocus;
}

function update() {
  timer = undefined;
  const description = describe();
  if (!description || description === described) return;
  described = description;

  const entries = JSON.parse(description);
  const ids = new Set(entries.map((entry) => entry.id));
  for (const [id, { element }] of shown) {
    if (!ids.has(id)) element.remove();
  }
  const news = entries.filter((entry) => isNews(entry, shown.get(entry.id)?.entry));
  if (news.length > 0) announcer.textContent = news.map((entry) => entry.text).join(" ");

  const before = shown;
  shown = new Map();
  // Elements that stay are not moved, or a screen reader would lose its place.
  let next = mirror.firstChild;
  for (const entry of entries) {
    const element = before.get(entry.id)?.element ?? document.createElement("div");
    fill(element, entry);
    if (element === next) next = next.nextSibling;
    else mirror.insertBefore(element, next);
    shown.set(entry.id, { element, entry });
  }
}
