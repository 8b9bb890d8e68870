// The checks that need no build, and take seconds.
import { runStep } from "../lib/command.mjs";
import { runAll } from "../lib/failure.mjs";
import { filesIn, npmProgram } from "../lib/project.mjs";
import { cppFiles, pythonFiles } from "./sources.mjs";

/** @param {import("../lib/toolchain.mjs").Toolchain} toolchain */
export function lint({ env }) {
  const workflows = filesIn(".github/workflows", /\.yml$/);
  return runAll([
    () => runStep("clang-format", ["clang-format", "--dry-run", "--Werror", ...cppFiles()], env),
    () => runStep("biome", [npmProgram("biome"), "ci", "--error-on-warnings"]),
    () => runStep("tsc", [npmProgram("tsc")]),
    () => runStep("ruff format", ["ruff", "format", "--check", ...pythonFiles()], env),
    () => runStep("ruff check", ["ruff", "check", ...pythonFiles()], env),
    () => runStep("mypy", ["mypy"], env),
    () => runStep("actionlint", ["actionlint", ...workflows], env),
  ]);
}
