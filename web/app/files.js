// Uploads and downloads. A page can't go back to a file, so copies of the latest RON files are kept, by name.

// The app lists 8 recent files, and one more is the open set.
const MOST_KEPT = 12;
const LARGEST_KEPT = 16 << 20;
const TYPES = {
  csv: "text/csv",
  json: "application/json",
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
};

const files = new Map();
const folders = new Map();

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database;
async function copies() {
  if (!database) {
    const opening = indexedDB.open("nimlab");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files").createIndex("used", "used");
    database = outcome(opening);
  }
  return (await database).transaction("files", "readwrite").objectStore("files");
}

// Pupils' answers are never kept: they hold names, and a class of them would push every set out.
function isAnswers(bytes) {
  const text = new TextDecoder().decode(bytes).replaceAll("\0", "");
  return /Answers\s*\(|NimLab\s+answers:/.test(text) && !/^\s*positions\s*:/m.test(text);
}

// A copy that can't be kept costs only its place among the recent files after a reload.
async function keepCopy(name, bytes) {
  if (name.includes("/") || !name.toLowerCase().endsWith(".ron") || bytes.byteLength > LARGEST_KEPT) return;
  if (isAnswers(bytes)) return;
  try {
    const store = await copies();
    store.put({ bytes, used: Date.now() }, name);
    const oldestFirst = await outcome(store.index("used").getAllKeys());
    for (const old of oldestFirst.slice(0, -MOST_KEPT)) store.delete(old);
  } catch (error) {
    console.info("no copy kept:", error);
  }
}

async function keptCopy(name) {
  try {
    return (await outcome((await copies()).get(name)))?.bytes;
  } catch {
    return undefined;
  }
}

export async function readFile(name, most) {
  const bytes = files.has(name) ? await files.get(name).slice(0, most).arrayBuffer() : await keptCopy(name);
  if (bytes && !name.includes("/")) {
    // An upload can't be read again once the file behind it has changed.
    files.set(name, new Blob([bytes]));
    keepCopy(name, bytes);
  }
  return bytes;
}

export const filesInFolder = (folder) => folders.get(folder);

function takeFile(file) {
  files.set(file.name, file);
  folders.delete(file.name);
  return file.name;
}

function takeFolder(chosen) {
  const [folder] = chosen[0].webkitRelativePath.split("/");
  const own = chosen.filter((file) => file.webkitRelativePath === `${folder}/${file.name}`);
  for (const file of own) files.set(file.webkitRelativePath, file);
  folders.set(
    folder,
    own.map((file) => file.webkitRelativePath),
  );
  return folder;
}

function choose(settings) {
  document.getElementById("chooser")?.remove();
  const input = Object.assign(document.createElement("input"), { id: "chooser", type: "file", hidden: true }, settings);
  document.body.append(input);
  return new Promise((resolve) => {
    input.oncancel = () => resolve([]);
    input.onchange = () => resolve([...input.files]);
    input.click();
  });
}

export async function chooseFile(ending) {
  if (ending === undefined) {
    const chosen = await choose({ webkitdirectory: true });
    return chosen.length > 0 ? takeFolder(chosen) : undefined;
  }
  // A tablet greys out every file if it does not know the ending.
  const [file] = await choose(navigator.maxTouchPoints === 0 ? { accept: `.${ending}` } : {});
  return file && takeFile(file);
}

// Files from different folders may share a name.
export async function chooseFiles() {
  const names = new Set();
  for (const file of await choose({ multiple: true })) {
    const name = names.has(file.name) ? `(${names.size + 1}) ${file.name}` : file.name;
    names.add(takeFile(new File([file], name)));
  }
  return [...names];
}

export function download(name, bytes) {
  const { buffer } = bytes.slice();
  const blob = new Blob([buffer], { type: TYPES[name.split(".").pop()] ?? "application/octet-stream" });
  if (name.endsWith(".ron")) files.set(name, blob);
  keepCopy(name, buffer);
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// The app hears of a drop by the file's name alone.
addEventListener("drop", (event) => [...event.dataTransfer.files].reverse().forEach(takeFile), { capture: true });
