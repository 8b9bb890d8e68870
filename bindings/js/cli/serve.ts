// tracelab serve: the folder that holds this program, to this machine alone.
import { readFile, realpath } from "node:fs/promises";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "./arguments.js";
import { ExitCode, UsageError } from "./exit.js";
import { stdout } from "./terminal.js";

const DEFAULT_PORT = 8000;
const ANY_PORT = 0;

const HEADERS = {
  // These two isolate the page, which threads need.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
};

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Undefined for a URL that is malformed, names nothing, or leads out of `folder`. */
async function fileAt(folder: string, url: string) {
  try {
    const path = decodeURIComponent(new URL(url, "http://localhost").pathname);
    const file = await realpath(join(folder, path.endsWith("/") ? `${path}index.html` : path));
    if (!file.startsWith(folder + sep)) return undefined;
    const type = CONTENT_TYPES[extname(file)] ?? "text/plain; charset=utf-8";
    return { type, content: await readFile(file) };
  } catch {
    return undefined;
  }
}

async function respond(folder: string, request: IncomingMessage, response: ServerResponse) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { ...HEADERS, Allow: "GET, HEAD" }).end();
    return;
  }
  const file = await fileAt(folder, request.url ?? "/");
  const { type, content } = file ?? { type: "text/plain", content: "Not found\n" };
  response.writeHead(file ? 200 : 404, { ...HEADERS, "Content-Type": type }).end(content);
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "it is in use" : message;
      reject(new UsageError(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`));
    });
    server.listen(port, "127.0.0.1", resolve);
  });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError("--port takes a number from 0 to 65535.");
}

export async function serve(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parse(args, { port: { type: "string" } });
  if (positionals.length > 0) throw new UsageError("serve takes no file. See tracelab --help.");
  const folder = await realpath(fileURLToPath(new URL(".", import.meta.url)));
  // Loaded here, so that the other commands start sooner.
  const { createServer } = await import("node:http");
  const server = createServer((request, response) => respond(folder, request, response));
  if (flags.port !== undefined) await listen(server, parsePort(flags.port));
  else await listen(server, DEFAULT_PORT).catch(() => listen(server, ANY_PORT));

  const { port } = server.address() as AddressInfo;
  stdout.write(`The playground is at http://localhost:${port}/ (Ctrl+C ends it)\n`);
  return ExitCode.Success;
}
