// The surface of bindings/embind/module.cpp.
import type { Callable } from "./api.js";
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

export interface WasmModule {
  readonly Pool: new (threads: number) => WasmPool;
  readonly Program: new (
    settings: ProgramSettings,
    pool: WasmPool,
    fetchModule: (name: string) => string,
  ) => WasmProgram;
  /** Only in the threaded build. */
  readonly PThread?: { terminateAllThreads(): void };
}
