import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { type ParseArgsConfig, parseArgs } from "node:util";
import type { Build, EngineOptions, ProgramOptions } from "../api.js";
import { UsageError } from "./exit.js";

/** The options of every command that runs a program. */
export const PROGRAM_FLAGS = {
  threads: { type: "string" },
  build: { type: "string" },
  budget: { type: "string", multiple: true },
  "reduce-retracing": { type: "boolean" },
} as const;

type ProgramFlags = ReturnType<typeof parse<typeof PROGRAM_FLAGS>>["values"];

export function parse<Flags extends ParseArgsConfig["options"]>(args: string[], options: Flags) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [firstSentence] = (error as Error).message.split(/\.\s/);
    throw new UsageError(`${firstSentence}. See tracelab --help.`);
  }
}

export function engineOptions(flags: ProgramFlags): EngineOptions {
  return {
    build: flags.build as Build | undefined,
    threads: flags.threads === undefined ? undefined : Number(flags.threads),
  };
}

function parseBudget(text: string): [string, number] {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (name === undefined) throw new UsageError("--budget takes NAME=VALUE, such as seconds=600.");
  return [name, Number(value)];
}

export function programOptions(flags: ProgramFlags): ProgramOptions {
  return {
    budgets: Object.fromEntries((flags.budget ?? []).map(parseBudget)),
    reduceRetracing: flags["reduce-retracing"],
    folders: [".", tmpdir()].filter((folder) => existsSync(folder)),
  };
}
