// A static file server that behaves as a good host does: gzip, and validators for the browser's cache.

import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** Serves a folder on this machine only. `sent` lists every body sent, with its size on the wire.
 * @param {string} folder
 * @param {{ port?: number, base?: string }} options `base` is the path at which the folder appears. */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  /** @type {{ path: string, bytes: number }[]} */
  const sent = [];
  /** @type {Map<string, Promise<Buffer>>} */
  const compressed = new Map();

  /** @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response */
  async function answer(request, response) {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    if (!pathname.startsWith(base)) throw new Error("outside the site");
    const path = normalize(`/${decodeURIComponent(pathname.slice(base.length))}`).replace(/\/$/, "/index.html");
    const file = join(folder, path);
    const etag = `"${(await stat(file)).mtimeMs}"`;
    const headers = {
      etag,
      "cache-control": "no-cache",
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
    };
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();
    if (!request.headers["accept-encoding"]?.includes("gzip")) {
      const body = await readFile(file);
      return response.writeHead(200, headers).end(body);
    }
    const pending = compressed.get(etag + path) ?? readFile(file).then(promisify(gzip));
    compressed.set(etag + path, pending);
    const body = await pending;
    sent.push({ path, bytes: body.length });
    return response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(body);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(404).end("Not found"));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://localhost:${address.port}${base}`, sent, close };
}
