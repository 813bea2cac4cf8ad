// Serves the built site as the plainest static host would: from a sub-folder, with no compression and no caching.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const FOLDER = "/class/7b/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function serveSite() {
  // A test may set `isDown`, or `alter` to change a file's name or content on its way out.
  const site = { bytesSent: 0, isDown: false, locate: (name) => name, alter: (name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, site.address);
    const name = pathname.slice(FOLDER.length) || "index.html";
    const bytes = await readFile(join(TARGET, "web", site.locate(name))).catch(() => undefined);
    const body = pathname.startsWith(FOLDER) && bytes && site.alter(name, bytes);
    if (!body) return response.writeHead(404).end();
    site.bytesSent += body.length;
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
