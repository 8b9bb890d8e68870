// The side of a Connection that holds the Wasm instance. Only plain data goes in and out.
import type { Answer, Request } from "./connection.js";
import { loadBuild } from "./loader.js";
import type { ModelAnswer, ModelRequest } from "./model/protocol.js";
import type { EngineSettings, GraphRequest, ProgramSettings } from "./options.js";
import { moduleFetcher, type ReadText } from "./packs.js";
import type { HostFiles, Refusal, WasmModel, WasmModule, WasmPool, WasmProgram } from "./wasm.js";

const SLICE_MS = 20;
/** Steps between looks at the clock: a fraction of a millisecond. */
const FUEL = 5000;

export interface Submission {
  readonly source: string;
  /** Makes it a foreign call; see Engine::submit_call. */
  readonly attachment?: Uint8Array;
}

export interface Slice {
  readonly done: boolean;
  /** What changed in the report, as JSON, which crosses to the page faster than objects do. */
  readonly delta: string;
}

export type Service = Omit<Runtime, "answer" | "close">;

/** Throws if it cannot. */
export type OpenFolders = (folders: readonly string[]) => HostFiles;

const noFolders: OpenFolders = () => {
  throw new Error("Only in Node can a program use real folders. Give it files instead.");
};

class Refused extends Error {}

function accepted<T>(result: T | Refusal): T {
  if (result instanceof Object && "refusal" in result) throw new Refused(result.refusal);
  return result;
}

export class Runtime {
  #instance?: { wasm: WasmModule; pool: WasmPool };
  readonly #programs = new Map<number, WasmProgram>();
  readonly #models = new Map<number, WasmModel>();
  readonly #fetchModule: (name: string) => string;
  readonly #openFolders: OpenFolders;
  #nextId = 0;

  constructor(readText: ReadText, openFolders = noFolders) {
    this.#openFolders = openFolders;
    this.#fetchModule = moduleFetcher(readText);
  }

  async answer({ method, args }: Request): Promise<Answer> {
    try {
      return { value: await Reflect.apply(this[method], this, args) };
    } catch (error) {
      if (error instanceof Refused) return { error: error.message, fatal: false };
      const what = method === "load" ? "could not be loaded" : "broke down";
      const cause = error instanceof Error ? error.message : String(error);
      return { error: `The engine ${what}: ${cause}`, fatal: true };
    }
  }

  close(): void {
    this.#instance?.wasm.PThread?.terminateAllThreads();
    this.#instance = undefined;
    this.#programs.clear();
    this.#models.clear();
  }

  async load(settings: EngineSettings) {
    const { build, wasm } = await loadBuild(settings.build);
    const threads = build === "threaded" ? settings.threads : 1;
    this.#instance = { wasm, pool: new wasm.Pool(threads) };
    return { build, threads };
  }

  memory() {
    const { wasm } = this.#loaded();
    return { used: wasm.heapInUse(), peak: wasm.heapEnd() };
  }

  create(settings: ProgramSettings): number {
    const { wasm, pool } = this.#loaded();
    const program = new wasm.Program(settings, pool, this.#fetchModule, this.#hostFiles(settings));
    try {
      for (const [path, content] of settings.files) {
        this.#needRoomFor(content);
        accepted(wasm.giveFile(program, path, content));
      }
    } catch (error) {
      program.delete();
      throw error;
    }
    this.#programs.set(this.#nextId, program);
    return this.#nextId++;
  }

  submit(id: number, { source, attachment }: Submission): void {
    this.#needRoomFor(source, attachment ?? "");
    if (attachment) this.#program(id).submitCall(source, attachment);
    else this.#program(id).submit(source);
  }

  result(id: number): Uint8Array {
    return this.#program(id).takeResult();
  }

  advance(id: number): Slice {
    const program = this.#program(id);
    const { pool } = this.#loaded();
    const deadline = performance.now() + SLICE_MS;
    let done: boolean;
    do done = program.advance(FUEL);
    while (!done && !pool.wantsHelpers() && performance.now() < deadline);
    // A browser starts a thread only once its parent returns to the event loop, so now is the time.
    if (pool.wantsHelpers()) pool.startHelpers();
    return { done, delta: program.takeReport() };
  }

  stop(id: number): Slice {
    const program = this.#program(id);
    program.stop();
    return { done: true, delta: program.takeReport() };
  }

  callables(id: number) {
    return accepted(this.#program(id).callables());
  }

  graph(id: number, request: GraphRequest): string {
    return accepted(this.#program(id).graph(request));
  }

  graphDef(id: number, request: GraphRequest): string {
    return accepted(this.#program(id).graphDef(request));
  }

  files(id: number) {
    return accepted(this.#loaded().wasm.writtenFiles(this.#program(id)));
  }

  readFile(id: number, path: string): Uint8Array {
    return accepted(this.#loaded().wasm.readFile(this.#program(id), path));
  }

  dispose(id: number): void {
    this.#program(id).delete();
    this.#programs.delete(id);
  }

  createModel(settings: ProgramSettings): number {
    const { wasm, pool } = this.#loaded();
    this.#models.set(this.#nextId, new wasm.Model(settings, pool));
    return this.#nextId++;
  }

  askModel(id: number, request: ModelRequest): ModelAnswer {
    const { pool } = this.#loaded();
    const answer = this.#models.get(id)?.answer(request);
    if (!answer) throw new Refused("The model has been disposed.");
    if (pool.wantsHelpers()) pool.startHelpers();
    return answer;
  }

  disposeModel(id: number): void {
    this.#models.get(id)?.delete();
    this.#models.delete(id);
  }

  #hostFiles({ folders }: ProgramSettings): HostFiles | undefined {
    try {
      return folders.length === 0 ? undefined : this.#openFolders(folders);
    } catch (error) {
      throw new Refused((error as Error).message);
    }
  }

  #needRoomFor(...data: (string | Uint8Array)[]): void {
    // One unit of a string takes up to three bytes in UTF-8.
    const bytes = data.reduce(
      (sum, one) => sum + one.length * (typeof one === "string" ? 3 : 1),
      0,
    );
    if (this.#loaded().wasm.hasRoomFor(bytes)) return;
    throw new Refused("The engine has no room for so much data in its fixed 2 GiB of memory.");
  }

  #loaded() {
    if (!this.#instance) throw new Refused("The engine is not loaded.");
    return this.#instance;
  }

  #program(id: number): WasmProgram {
    const program = this.#programs.get(id);
    if (!program) throw new Refused("The program has been disposed.");
    return program;
  }
}
