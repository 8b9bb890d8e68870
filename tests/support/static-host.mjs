// Serves dist/ as GitHub Pages would: under a sub-path, gzipped, and with no COOP or COEP.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn, root } from "../../scripts/lib/project.mjs";

const BASE = "/some/project/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function startStaticHost() {
  const files = new Map(
    filesIn("dist", /\.(css|html|js|svg|wasm)$/).map((file) => [
      file.replace("dist/", BASE).replace(/index\.html$/, ""),
      { type: TYPES[extname(file)], body: gzipSync(readFileSync(join(root, file))) },
    ]),
  );
  /** The gzipped size of each file that was asked for. @type {Map<string, number>} */
  const served = new Map();
  const server = createServer(({ url = "" }, response) => {
    const file = files.get(url);
    if (!file) return response.writeHead(404).end();
    served.set(url, file.body.length);
    const headers = { "Content-Type": file.type, "Content-Encoding": "gzip" };
    return response.writeHead(200, { ...headers, "Cache-Control": "max-age=600" }).end(file.body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { url: `http://localhost:${port}${BASE}`, served, stop };
}
