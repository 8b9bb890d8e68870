import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/lib/project.mjs";

export const cli = join(root, "dist/cli.js");

/**
 * Runs Node to its end. One that does not exit by itself fails the test.
 * @param {string[]} args
 * @param {{ input?: string | Uint8Array, env?: NodeJS.ProcessEnv, cwd?: string }} [options]
 */
export function node(args, { input = "", env, cwd = root } = {}) {
  const { error, status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: "utf8",
    timeout: 60_000,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

/**
 * @param {string[]} args
 * @param {string | Uint8Array} [input]
 */
export const tracelab = (args, input) => node([cli, ...args], { input });
