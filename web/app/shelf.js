// The texts that the app keeps for itself, and this tab's slot among them for an unsaved set.

import { wake } from "./page.js";

const PREFIX = "nimlab/";
const SLOT = `${PREFIX}slot`;
// In milliseconds. Changes that come this close together are written once.
const PAUSE = 250;
// After a reload, the page before may hold its lock for a moment more.
const LOCK_PATIENCE = 500;

let slot;
let timer;
// Gives whether a set is still unwritten.
let write = () => false;

export const getText = (name) => localStorage.getItem(PREFIX + name);
export const isLackOfRoom = (error) => error.name === "QuotaExceededError";
export const ownSlot = () => slot;

export function putText(name, text) {
  if (text === undefined) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, text);
}

// The browser frees a lock when its tab goes, however it goes. Over plain http there are none, and every slot is free.
function lock(name, options) {
  if (!navigator.locks) return true;
  return new Promise((resolve) => {
    const hold = (granted) => {
      resolve(Boolean(granted));
      return granted && new Promise(() => {});
    };
    navigator.locks.request(PREFIX + name, options, hold).catch(() => resolve(false));
  });
}

function moveTo(name) {
  slot = name;
  try {
    sessionStorage.setItem(SLOT, name);
  } catch {
    // After a reload the slot is then found as one that a closed tab has left.
  }
}

export function leaveSlot() {
  moveTo(`unsaved-${Math.random().toString(36).slice(2)}.ron`);
  lock(slot, {});
}

export async function claimSlot() {
  try {
    const before = sessionStorage.getItem(SLOT);
    // A tab that is reloaded stays with its own set, even one that is saved.
    if (before) {
      const waiting = new AbortController();
      setTimeout(() => waiting.abort(), LOCK_PATIENCE);
      if (await lock(before, { signal: waiting.signal })) return moveTo(before);
    }
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}unsaved-`))) {
      const name = key.slice(PREFIX.length);
      if (await lock(name, { ifAvailable: true })) return moveTo(name);
    }
  } catch {
    // The app finds for itself that storage is forbidden, and says so.
  }
  leaveSlot();
}

function writeNow() {
  clearTimeout(timer);
  timer = undefined;
  const wouldLoseSet = write();
  wake();
  return wouldLoseSet;
}

export function onWrite(callback) {
  write = callback;
}

export function writeSoon() {
  timer ??= setTimeout(writeNow, PAUSE);
}

// A phone closes a hidden tab without another word.
document.addEventListener("visibilitychange", writeNow);
addEventListener("pagehide", writeNow);
addEventListener("beforeunload", (event) => {
  if (writeNow()) event.preventDefault();
});
