import { readFileSync } from "node:fs";
import { causeOf } from "../text/cause.js";
import { decodeText } from "../text/decode.js";
import type { Source } from "../text/failure.js";
import { UsageError } from "./exit.js";

async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function readSource(path: string): Promise<Source> {
  const name = path === "-" ? "<stdin>" : path;
  try {
    const bytes = path === "-" ? await readStandardInput() : readFileSync(path);
    return { name, text: decodeText(bytes) };
  } catch (error) {
    throw new UsageError(`Cannot read ${name}: ${causeOf(error)}.`);
  }
}

/** Reads the one program that a command names. */
export async function readProgram(paths: readonly string[]): Promise<Source> {
  const [path] = paths;
  if (path === undefined || paths.length > 1) {
    throw new UsageError("Name one Python file, or - for standard input.");
  }
  // A notebook's JSON is often valid Python, which would do nothing and succeed.
  if (/\.(ipynb|md|mdx|markdown)$/i.test(path)) {
    throw new UsageError(`${path} is no Python file. To run its code, use tracelab check.`);
  }
  return readSource(path);
}
