// tracelab model, which is bundled apart so that no other command pays for it.
import { ModelError } from "../../exports.js";
import { failureTitle } from "../../text/failure.js";
import { complain, type ExitCode, exitCodeOf, UsageError } from "../exit.js";
import { stderr } from "../terminal.js";
import { run } from "./run.js";
import { show } from "./show.js";

const commands = new Map([
  ["show", show],
  ["run", run],
]);

export async function model([name = "", ...args]: string[]): Promise<ExitCode> {
  try {
    const command = commands.get(name);
    if (!command) throw new UsageError("Say model show or model run. See tracelab --help.");
    return await command(args);
  } catch (error) {
    if (!(error instanceof ModelError)) return complain(error);
    const title = stderr.paint(error.kind === "exception" ? "red" : "cyan", failureTitle(error));
    const fix = error.fix && `${stderr.paint("bold", "Fix:")} ${error.fix}\n`;
    stderr.write(`${title}: ${error.message}\n${fix}`);
    return exitCodeOf(error);
  }
}
