// Checks what callers pass, and puts it in the form that the engine takes.
import type { Budgets, Build, GraphOptions, ProgramOptions } from "./api.js";
import { decodeText } from "./text/decode.js";

export interface EngineSettings {
  readonly build: Build | undefined;
  readonly threads: number;
}

export interface ProgramSettings {
  readonly budgets: Budgets;
  /** By function name; "*" stands for every function. */
  readonly reduceRetracing: readonly (readonly [string, boolean])[];
  readonly inputSignatures: readonly (readonly [string, string])[];
  readonly runFunctionsEagerly: boolean;
  readonly timeline: boolean;
  readonly files: readonly (readonly [string, Uint8Array | string])[];
  readonly folders: readonly string[];
}

export interface OptimizerRequest {
  readonly optimized: boolean;
  readonly disabledPasses: readonly string[];
  readonly steps: number | undefined;
}

export interface GraphRequest extends OptimizerRequest {
  readonly trace: number;
  readonly backward: boolean;
}

const BUILDS: readonly Build[] = ["threaded", "single"];
const MAX_THREADS = 64;

export const BUDGET_NAMES: readonly (keyof Budgets)[] = [
  "steps",
  "seconds",
  "allocationBytes",
  "memoryBytes",
  "sourceBytes",
  "graphNodes",
  "outputBytes",
];

function checkChoice(what: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new RangeError(`There is no ${what} "${value}". Choose from: ${choices.join(", ")}.`);
}

function checkCount(what: string, value: number): void {
  if (Number.isSafeInteger(value) && value > 0) return;
  throw new RangeError(`The ${what} must be a positive integer.`);
}

/** Without the `./` that a caller may write first. */
export function filePath(path: string): string {
  const plain = String(path).replace(/^\.\//, "");
  if (!/(^|\/)\.\.?(\/|$)|\/\/|\/$|^$|\0/.test(plain)) return plain;
  throw new RangeError(`"${path}" is no plain path of a file, such as "model/saved_model.pb".`);
}

function fileSettings({ files = {}, folders = [] }: ProgramOptions) {
  if (!Array.isArray(folders)) throw new TypeError("folders must be an array of paths.");
  const given = Object.entries(files).map(([path, content]) => {
    if (typeof content === "string" || content instanceof Uint8Array) {
      return [filePath(path), content] as const;
    }
    throw new TypeError(`The content of "${path}" must be a Uint8Array or a string.`);
  });
  if (given.length > 0 && folders.length > 0) {
    throw new RangeError("A program has either files in memory or real folders, not both.");
  }
  return { files: given, folders: folders.map(String) };
}

export function engineSettings({ build, threads }: EngineSettings): EngineSettings {
  if (build !== undefined) checkChoice("build", build, BUILDS);
  checkCount("number of threads", threads);
  return { build, threads: Math.min(threads, MAX_THREADS) };
}

export function checkBudgets(budgets: Budgets): Budgets {
  for (const [name, limit] of Object.entries(budgets)) {
    checkChoice("budget", name, BUDGET_NAMES);
    if (limit !== undefined) checkCount(`${name} budget`, limit);
  }
  return { ...budgets };
}

export function programSettings(options: ProgramOptions): ProgramSettings {
  const { budgets = {}, reduceRetracing = {}, inputSignatures = {} } = options;
  const byName = typeof reduceRetracing === "boolean" ? { "*": reduceRetracing } : reduceRetracing;
  return {
    budgets: checkBudgets(budgets),
    reduceRetracing: Object.entries(byName),
    inputSignatures: Object.entries(inputSignatures).map(([name, text]) => [name, String(text)]),
    runFunctionsEagerly: Boolean(options.runFunctionsEagerly),
    timeline: Boolean(options.timeline),
    ...fileSettings(options),
  };
}

export function sourceText(source: string | Uint8Array): string {
  if (typeof source === "string") return source;
  if (!ArrayBuffer.isView(source)) {
    throw new TypeError("The source must be a string, or a file's bytes.");
  }
  try {
    return decodeText(source);
  } catch (cause) {
    throw new TypeError(`Cannot read the source: ${(cause as Error).message}.`, { cause });
  }
}

export function graphRequest(
  trace: number,
  traceCount: number,
  options: GraphOptions,
): GraphRequest {
  if (!Number.isInteger(trace) || trace < 0 || trace >= traceCount) {
    throw new RangeError(`The program has no trace with the id ${trace}.`);
  }
  return { trace, backward: Boolean(options.backward), ...optimizerRequest(options) };
}

export function optimizerRequest(options: GraphOptions): OptimizerRequest {
  const disabledPasses = (options.disabledPasses ?? []).map(String);
  const { steps } = options;
  if (steps !== undefined && !(Number.isInteger(steps) && steps >= 0 && steps < 2 ** 31)) {
    throw new RangeError(`steps must be a whole number from 0 on, not ${steps}.`);
  }
  return { optimized: Boolean(options.optimized), disabledPasses, steps };
}
