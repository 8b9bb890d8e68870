// The surface of bindings/embind.
import type { Callable, WrittenFile } from "./api.js";
import type { ModelAnswer, ModelRequest } from "./model/protocol.js";
import type { GraphRequest, ProgramSettings } from "./options.js";

/** What the engine returns in place of a result that it cannot give. */
export interface Refusal {
  readonly refusal: string;
}

export interface WasmPool {
  /** False until a program has had work to share, and again once the helpers are started. */
  wantsHelpers(): boolean;
  startHelpers(): void;
}

export interface WasmProgram {
  submit(source: string): void;
  submitCall(source: string, attachment: Uint8Array): void;
  takeResult(): Uint8Array;
  /** True when the source is done. */
  advance(fuel: number): boolean;
  stop(): void;
  takeReport(): string;
  callables(): Callable[] | Refusal;
  graph(request: GraphRequest): string | Refusal;
  graphDef(request: GraphRequest): string | Refusal;
  delete(): void;
}

export interface WasmModel {
  answer(request: ModelRequest): ModelAnswer;
  delete(): void;
}

export type FileOperation =
  | "status"
  | "linkStatus"
  | "list"
  | "read"
  | "write"
  | "append"
  | "makeFolder"
  | "remove"
  | "rename";

/** A result, a POSIX error such as "ENOENT", or why the path is off limits. */
export type FileAnswer = { value: unknown } | { code: string } | (Refusal & { fix: string });

/** A files::FileSystem in JavaScript. */
export interface HostFiles {
  readonly workingFolder: string;
  readonly temporaryFolder: string;
  /** Never throws. `argument` is the bytes to write, or the new path. */
  perform(operation: FileOperation, path: string, argument: unknown): FileAnswer;
}

export interface WasmModule {
  readonly Pool: new (threads: number) => WasmPool;
  readonly Program: new (
    settings: ProgramSettings,
    pool: WasmPool,
    fetchModule: (name: string) => string,
    hostFiles: HostFiles | undefined,
  ) => WasmProgram;
  readonly Model: new (settings: ProgramSettings, pool: WasmPool) => WasmModel;
  giveFile(program: WasmProgram, path: string, content: Uint8Array | string): Refusal | undefined;
  writtenFiles(program: WasmProgram): WrittenFile[] | Refusal;
  readFile(program: WasmProgram, path: string): Uint8Array | Refusal;
  heapInUse(): number;
  heapEnd(): number;
  hasRoomFor(bytes: number): boolean;
  /** Only in the threaded build. */
  readonly PThread?: { terminateAllThreads(): void };
}
