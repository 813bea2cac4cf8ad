// Loads the program, and starts it with the other scripts as its `host`. src/platform/browser/host/script.rs lists
// what it calls.

import * as address from "./address.js";
import * as files from "./files.js";
import * as mirror from "./mirror.js";
import * as page from "./page.js";
import * as shelf from "./shelf.js";
import * as workers from "./workers.js";

const APP = "{{app}}";
// In bytes, since a host need not say.
const PACKED_SIZE = Number("{{packed_size}}");
const PLAIN_SIZE = Number("{{plain_size}}");

const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;

async function fetched(name) {
  const response = await fetch(`${APP}/${name}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

// The page unpacks the program itself, since many hosts would send it uncompressed. A few unpack it on the way.
async function download() {
  const name = "DecompressionStream" in self ? "nimlab.wasm.gz" : "nimlab.wasm";
  const reader = (await fetched(name)).body.getReader();
  const chunks = [];
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    received += chunk.value.length;
    document.querySelector("progress").value = received / (isGzip(chunks[0]) ? PACKED_SIZE : PLAIN_SIZE);
  }
  const blob = new Blob(chunks);
  const stream = isGzip(chunks[0]) ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob.stream();
  const bytes = await new Response(stream).arrayBuffer();
  if (bytes.byteLength !== PLAIN_SIZE) throw new Error(`${name}: ${bytes.byteLength} of ${PLAIN_SIZE}`);
  return { name, blob, bytes };
}

// Fails over plain http, and where storage is forbidden. The app then needs a connection to start, and nothing more.
async function keepForOffline({ name, blob }) {
  const cache = await caches.open(`nimlab ${new URL(".", location)} ${APP}`);
  if (!(await cache.match(`${APP}/${name}`))) await cache.put(`${APP}/${name}`, new Response(blob));
  await navigator.serviceWorker.register("offline.js");
}

async function start() {
  // Before the download, which would be wasted.
  if (!page.canDraw()) return showTrouble("no-graphics");
  const script = async (name) => (await fetched(name)).text();
  const [program, bindings, worker] = await Promise.all([
    download(),
    script("nimlab.js"),
    script("worker.js"),
    shelf.claimSlot(),
  ]);
  const module = await WebAssembly.compile(program.bytes);
  workers.prepare(module, `${bindings}\n${worker}`);
  self.host = { isWorker: () => false, ...address, ...files, ...mirror, ...page, ...shelf, ...workers };
  await wasm_bindgen({ module_or_path: module });
  keepForOffline(program).catch((error) => console.info("not kept for offline use:", error));
}

start().catch((error) => showTrouble(error instanceof WebAssembly.CompileError ? "too-old" : "not-loaded", error));
