import { spawn } from "node:child_process";
import { cli } from "./cli.mjs";

/**
 * Starts `tracelab serve` on a free port.
 * @returns {Promise<{ url: string, stop: () => void }>}
 */
export function startServer() {
  const server = spawn(process.execPath, [cli, "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return new Promise((resolve, reject) => {
    server.on("exit", (status) => reject(new Error(`tracelab serve ended with status ${status}`)));
    server.stdout.once("data", (line) => {
      resolve({ url: /http:\S+/.exec(line)?.[0] ?? "", stop: () => server.kill() });
    });
  });
}
