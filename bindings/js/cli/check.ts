// tracelab check
import { extname } from "node:path";
import { type Cell, scriptCells } from "../check/document.js";
import { markdownCells } from "../check/markdown.js";
import { notebookCells } from "../check/notebook.js";
import { type Limits, type Problem, problemsOf } from "../check/problems.js";
import { load } from "../node.js";
import { count } from "../text/summary.js";
import { engineOptions, PROGRAM_FLAGS, parse, programOptions } from "./arguments.js";
import { ExitCode, exitCodeOf, UsageError } from "./exit.js";
import { readSource } from "./source.js";
import { stdout } from "./terminal.js";

const FLAGS = {
  ...PROGRAM_FLAGS,
  "max-traces": { type: "string" },
  "fail-on-findings": { type: "boolean" },
} as const;

const READERS: Record<string, (name: string, text: string) => Cell[]> = {
  ".py": scriptCells,
  ".ipynb": notebookCells,
  ".md": markdownCells,
  ".mdx": markdownCells,
  ".markdown": markdownCells,
};

async function readCells(path: string): Promise<Cell[]> {
  const { name, text } = await readSource(path);
  const read = path === "-" ? scriptCells : READERS[extname(path).toLowerCase()];
  if (!read) throw new UsageError(`Cannot check ${name}: it is no .py, .ipynb or .md file.`);
  try {
    return read(name, text);
  } catch {
    throw new UsageError(`Cannot check ${name}: it is no Jupyter notebook.`);
  }
}

function parseMaxTraces(text: string | undefined): number {
  if (text === undefined) return Number.POSITIVE_INFINITY;
  if (/^\d+$/.test(text)) return Number(text);
  throw new UsageError("--max-traces takes a whole number.");
}

function print({ place, lines: [headline, ...details] }: Problem): void {
  stdout.write(`${stdout.paint("bold", place)}: ${headline}\n`);
  for (const line of details) stdout.write(`  ${line}\n`);
}

export async function check(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parse(args, FLAGS);
  if (positionals.length === 0) throw new UsageError("Name the files to check.");
  const limits: Limits = {
    maxTraces: parseMaxTraces(flags["max-traces"]),
    failOnFindings: flags["fail-on-findings"] ?? false,
  };
  const documents = await Promise.all(positionals.map(readCells));
  const engine = await load(engineOptions(flags));

  const problems: Problem[] = [];
  for (const cells of documents) {
    // A check leaves nothing behind: what a document writes stays in memory.
    const program = await engine.createProgram({ ...programOptions(flags), folders: [] });
    const found = await problemsOf(program, cells, limits);
    await program.dispose();
    found.forEach(print);
    problems.push(...found);
  }
  const [first] = problems;
  const blocks = count(documents.flat().length, "block");
  const verdict = first
    ? stdout.paint("red", count(problems.length, "problem"))
    : stdout.paint("green", "no problems");
  stdout.write(`Checked ${blocks} of Python in ${count(documents.length, "file")}: ${verdict}.\n`);
  return first ? exitCodeOf(first.failure) || ExitCode.CheckFailed : ExitCode.Success;
}
