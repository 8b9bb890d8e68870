// A documentation site's host: folders under sub-paths, pages given as text, and no COOP or COEP.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class SiteHost {
  url = "";
  /** By the start of a path, such as `/manual/`. @type {Map<string, string>} */
  folders = new Map();
  /** By whole path. @type {Map<string, string | Uint8Array>} */
  files = new Map();
  /** Sent with every answer. @type {Record<string, string>} */
  headers = {};
  /** The path of each request, in order. Nothing may be cached. @type {string[]} */
  requests = [];

  #server = createServer(async ({ url = "" }, response) => {
    const path = new URL(url, this.url).pathname.replace(/\/$/, "/index.html");
    if (path === "/favicon.ico") return response.writeHead(204).end();
    this.requests.push(path);
    const body = await this.#read(path);
    const type = TYPES[extname(path)] ?? "text/plain";
    const headers = { ...this.headers, "Content-Type": type, "Cache-Control": "no-store" };
    return response.writeHead(body === undefined ? 404 : 200, headers).end(body);
  });

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", () => resolve(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://localhost:${port}`;
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  /** @param {string} path */
  async #read(path) {
    const [start, folder] = [...this.folders].find(([each]) => path.startsWith(each)) ?? [];
    if (this.files.has(path) || !start || !folder) return this.files.get(path);
    return readFile(join(folder, path.slice(start.length))).catch(() => undefined);
  }
}
