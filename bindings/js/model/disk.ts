// Models on the disk, which only Node can read.
import { causeOf } from "../text/cause.js";
import { invalid } from "./faults.js";
import type { FileReader, ModelFiles } from "./protocol.js";

/** Reads nothing outside `folder`, whatever a path or a symbolic link says. */
function folderReader(folder: string): FileReader {
  const { readFileSync, realpathSync, statSync } = process.getBuiltinModule("node:fs");
  const { join, sep } = process.getBuiltinModule("node:path");
  const root = join(realpathSync(folder), sep);
  return {
    get(path) {
      try {
        const file = realpathSync(join(root, path));
        if (!file.startsWith(root)) return "it leads outside the model's folder";
        return statSync(file).isFile() ? readFileSync(file) : "it is not a regular file";
      } catch (error) {
        return (error as NodeJS.ErrnoException).code === "ENOENT" ? undefined : causeOf(error);
      }
    },
  };
}

/** A folder's files, which are read when needed, or a file's bytes. */
export function openPath(path: string): ModelFiles | Uint8Array {
  if (!globalThis.process?.getBuiltinModule) {
    throw new TypeError("Only Node can load a model from a path. Fetch it, and pass its bytes.");
  }
  const { readFileSync, statSync } = process.getBuiltinModule("node:fs");
  const { basename, dirname } = process.getBuiltinModule("node:path");
  try {
    if (statSync(path).isDirectory()) return { path, files: folderReader(path) };
    if (/^saved_model\.pb(txt)?$/.test(basename(path))) return openPath(dirname(path));
    return readFileSync(path);
  } catch (error) {
    throw invalid(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}
