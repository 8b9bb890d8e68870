// npm run format: rewrites every source file as `npm test -- lint` wants it.
import { cppFiles, pythonFiles } from "./checks/sources.mjs";
import { runStep } from "./lib/command.mjs";
import { main } from "./lib/failure.mjs";
import { npmProgram } from "./lib/project.mjs";
import { setUp } from "./lib/setup.mjs";

await main(async () => {
  const { env } = await setUp();
  await runStep("clang-format", ["clang-format", "-i", ...cppFiles()], env);
  await runStep("ruff", ["ruff", "format", ...pythonFiles()], env);
  await runStep("biome", [npmProgram("biome"), "check", "--write"]);
});
