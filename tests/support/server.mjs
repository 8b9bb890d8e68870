import { spawn } from "node:child_process";
import { cli } from "./cli.mjs";

export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * Starts `tracelab serve` on a free port.
 * @returns {Promise<{ url: string, stop: () => void }>}
 */
export function startServer(command = cli) {
  const server = spawn(process.execPath, [command, "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return new Promise((resolve, reject) => {
    server.on("exit", (status) => reject(new Error(`tracelab serve ended with status ${status}`)));
    server.stdout.once("data", (line) => {
      resolve({ url: /http:\S+/.exec(line)?.[0] ?? "", stop: () => server.kill() });
    });
  });
}
