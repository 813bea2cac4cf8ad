// The address bar, and the Back and Forward buttons.

import { wake } from "./page.js";

let visit = location.hash.slice(1);

export const site = () => location.origin + location.pathname;

export function takeVisit() {
  const taken = visit;
  visit = undefined;
  return taken;
}

export function showAddress(fragment, title, isNewEntry) {
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", `#${fragment}`);
  } catch {
    // Safari refuses changes that come too fast, and the next one puts the address right.
  }
  document.title = title;
}

// It also follows a fragment that is typed or pasted.
addEventListener("popstate", () => {
  visit = location.hash.slice(1);
  wake();
});
