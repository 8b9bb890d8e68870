// Slow work that later steps need, done meanwhile on whatever the steps before leave of the cores.
import { spawn } from "node:child_process";
import { constants, setPriority } from "node:os";
import { Failure } from "../lib/failure.mjs";
import { root } from "../lib/project.mjs";

/**
 * Starts one of the project's scripts at the lowest priority, and holds back what it prints.
 * @param {string[]} args
 * @returns {() => Promise<void>} shows that output, then waits for the rest
 */
export function headStart(args) {
  const child = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
  if (child.pid !== undefined) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  process.on("exit", () => child.kill());
  let held = "";
  /** @type {(text: string) => void} */
  let take = (text) => {
    held += text;
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => take(text));
  }
  const status = new Promise((resolve) => child.on("close", resolve));
  return async () => {
    take = (text) => process.stdout.write(text);
    take(held.replace(/^….*\n/gm, ""));
    if ((await status) !== 0) throw new Failure(`${args.join(" ")} failed.`);
  };
}
