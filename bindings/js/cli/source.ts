import { readFileSync } from "node:fs";
import { decodeText } from "../text/decode.js";
import type { Source } from "../text/failure.js";
import { UsageError } from "./exit.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Reads the one file that a command names. */
export async function readSource(paths: readonly string[]): Promise<Source> {
  const [path] = paths;
  if (path === undefined || paths.length > 1) {
    throw new UsageError("Name one Python file, or - for standard input.");
  }
  const name = path === "-" ? "<stdin>" : path;
  try {
    const bytes = path === "-" ? await readStandardInput() : readFileSync(path);
    return { name, text: decodeText(bytes) };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${name}: ${CAUSES[code] ?? message}.`);
  }
}
