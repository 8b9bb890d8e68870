// The public interface, the same in browsers and in Node.
import type { Graph } from "./graph.js";
import type { Model, ModelOptions, ModelSource } from "./model/api.js";
import type { OutputPiece, Report } from "./report.js";
import type { Tensor, TypedArray } from "./tensor.js";

/** Both use SIMD, and give the same results. */
export type Build = "threaded" | "single";

export interface EngineOptions {
  /** By default the threaded build, or the single-threaded one where memory cannot be shared. */
  readonly build?: Build;
  /** The most threads that a graph may use, the caller's included. By default, the core count. */
  readonly threads?: number;
}

/** Limits at which a run ends with a `"budget"` failure. Each is a positive integer. */
export interface Budgets {
  /** Interpreter instructions and executed ops, together. */
  readonly steps?: number;
  readonly seconds?: number;
  /** The size of any one tensor, array, string, list or integer. */
  readonly allocationBytes?: number;
  /** How much more memory a program may hold than when the run began. */
  readonly memoryBytes?: number;
  readonly sourceBytes?: number;
  readonly graphNodes?: number;
  readonly outputBytes?: number;
}

export interface ProgramOptions {
  readonly budgets?: Budgets;
  /** Overrides what the source says: for every function, or by function name. */
  readonly reduceRetracing?: boolean | Readonly<Record<string, boolean>>;
  /** Replaces `input_signature`, by function name. Each is Python: `"[tf.TensorSpec([None])]"`. */
  readonly inputSignatures?: Readonly<Record<string, string>>;
  /** As if the program began with `tf.config.run_functions_eagerly(True)`. */
  readonly runFunctionsEagerly?: boolean;
  /** Whether to fill `Report.timeline`. */
  readonly timeline?: boolean;
  /** What its memory file system starts with, by path: `{ "model/saved_model.pb": bytes }`. */
  readonly files?: Readonly<Record<string, Uint8Array | string>>;
  /**
   * In Node, in place of the memory file system: real folders that it may read and write. The first
   * is its working folder.
   */
  readonly folders?: readonly string[];
}

export interface WrittenFile {
  /** Relative to the program's working folder if it lies there, and otherwise absolute. */
  readonly path: string;
  /** In bytes. */
  readonly size: number;
}

export interface RunOptions {
  /** Ends the run with a `"stopped"` failure. */
  readonly signal?: AbortSignal;
  /** Gets each piece of output, in order, while the program runs. */
  readonly onOutput?: (piece: OutputPiece) => void;
  /** Gets the report so far, about every 20 ms. A list that has not changed keeps its identity. */
  readonly onReport?: (report: Report) => void;
}

/**
 * A whole number or a bigint becomes an `int`, any other number a `float`, an array a `list`, an
 * object a `dict`, and a typed array a vector.
 */
export type Argument =
  | undefined
  | null
  | boolean
  | number
  | bigint
  | string
  | Tensor
  | TypedArray
  | readonly Argument[]
  | { readonly [key: string]: Argument };

/** Tensors, variables and NumPy arrays all come as a `Tensor`, and tuples as arrays. */
export type Value =
  null | boolean | number | bigint | string | Tensor | Value[] | { [key: string]: Value };

export interface CallOptions extends RunOptions {
  readonly keywords?: Readonly<Record<string, Argument>>;
}

export interface GraphOptions {
  /** The graph of its gradient, for a trace that `hasBackward`. */
  readonly backward?: boolean;
  /** The graph as it runs, rather than as it was traced. */
  readonly optimized?: boolean;
  /** Names of optimizer passes to leave out. */
  readonly disabledPasses?: readonly string[];
  /** With `optimized`: the graph after so many of the optimizer's steps, rather than after all. */
  readonly steps?: number;
}

/** A `tf.function` that the program's top level can name. */
export interface Callable {
  /** Python that evaluates to it: `double`, `model.step`. */
  readonly expression: string;
  readonly name: string;
  /** Without `self`. */
  readonly parameters: readonly string[];
  readonly reduceRetracing: boolean;
  /** Its id in the report; absent until it has been traced. */
  readonly function?: number;
}

/** A live Python program. What is asked of it happens in the order in which it was asked. */
export interface Program {
  /** All that has happened in it so far. */
  readonly report: Report;
  /** False once it is disposed, or lost with an engine that had to be restarted. */
  readonly alive: boolean;
  /**
   * Runs source in the program's `__main__`, like a notebook's next cell. Whatever goes wrong in
   * the source is the report's `failure`, not a rejection, and the program stays usable.
   * @param source text, or a file's bytes in UTF-8 or UTF-16
   */
  run(source: string | Uint8Array, options?: RunOptions): Promise<Report>;
  /**
   * Calls what a Python expression names: `"double"`, `"model.step"`. `Result` is taken on trust.
   * @throws ProgramError if the call does not return
   */
  call<Result extends Value = Value>(
    callee: string,
    args?: readonly Argument[],
    options?: CallOptions,
  ): Promise<Result>;
  callables(): Promise<readonly Callable[]>;
  /** The graph of the trace with this id. */
  graph(trace: number, options?: GraphOptions): Promise<Graph>;
  /** The same graph as a text GraphDef. */
  graphDef(trace: number, options?: GraphOptions): Promise<string>;
  /** The files that it has written and that still exist. */
  files(): Promise<readonly WrittenFile[]>;
  readFile(path: string): Promise<Uint8Array>;
  /** Stops it if it is running, and frees it. Its report stays readable. */
  dispose(): Promise<void>;
}

/** A Wasm instance with its threads. It holds any number of programs, which share no state. */
export interface Engine {
  /** The build that was loaded. */
  readonly build: Build;
  readonly threads: number;
  createProgram(options?: ProgramOptions): Promise<Program>;
  /** Runs source in a program of its own. */
  run(source: string | Uint8Array, options?: ProgramOptions & RunOptions): Promise<Report>;
  /**
   * Loads a SavedModel or a GraphDef.
   * @throws ModelError
   */
  loadModel(source: ModelSource, options?: ModelOptions): Promise<Model>;
  /** In bytes, of its 2 GiB: what its programs hold now, and the most that it has ever needed. */
  memory(): Promise<{ readonly used: number; readonly peak: number }>;
  /** Ends its programs and threads. Node exits without this call, too. */
  dispose(): void;
}

/** The engine could not load, broke down, or could not do what was asked of it. */
export class EngineError extends Error {
  override readonly name = "EngineError";
}
