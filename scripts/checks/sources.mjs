// The files that the formatters and linters read. Conformance cases and lessons are data.
import { filesIn } from "../lib/project.mjs";

export const cppFiles = () =>
  ["src", "bindings", "tests"].flatMap((folder) => filesIn(folder, /\.(cpp|h)$/));

export const pythonFiles = () =>
  ["src", "scripts", "cmake"].flatMap((folder) => filesIn(folder, /\.pyi?$/));
