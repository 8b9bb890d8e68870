import type {
  Argument,
  Callable,
  CallOptions,
  GraphOptions,
  Program,
  RunOptions,
  Value,
  WrittenFile,
} from "./api.js";
import { EngineError } from "./api.js";
import type { Connection } from "./connection.js";
import { applyDelta, emptyReport } from "./delta.js";
import type { Graph } from "./graph.js";
import { filePath, graphRequest, sourceText } from "./options.js";
import { ProgramError } from "./program-error.js";
import type { Report } from "./report.js";
import type { Slice, Submission } from "./runtime.js";
import { FORCED_STOP, withGrace } from "./stopping.js";
import { decodeResult, encodeCall } from "./values.js";

export class ConnectedProgram implements Program {
  readonly #connection: Connection;
  readonly #id: number;
  #report = emptyReport;
  #sources = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #running?: AbortController;
  #disposal?: Promise<void>;

  constructor(connection: Connection, id: number) {
    this.#connection = connection;
    this.#id = id;
  }

  get report(): Report {
    return this.#report;
  }

  get alive(): boolean {
    return this.#connection.open && this.#disposal === undefined;
  }

  run(source: string | Uint8Array, options: RunOptions = {}): Promise<Report> {
    return this.#inTurn(() => {
      return this.#run({ source: sourceText(source) }, options);
    });
  }

  async call<Result extends Value>(
    callee: string,
    args: readonly Argument[] = [],
    options: CallOptions = {},
  ): Promise<Result> {
    // Copied at once, so the caller may reuse its arrays.
    const submission = encodeCall(callee, args, options.keywords ?? {});
    return this.#inTurn(async () => {
      const source = this.#sources;
      const report = await this.#run(submission, options);
      const { failure } = report;
      if (!failure) return decodeResult(await this.#connection.call("result", this.#id)) as Result;
      const span = failure.span?.source === source ? undefined : failure.span;
      throw new ProgramError({ ...failure, span }, report);
    });
  }

  callables(): Promise<readonly Callable[]> {
    return this.#inTurn(() => this.#connection.call("callables", this.#id));
  }

  async graph(trace: number, options: GraphOptions = {}): Promise<Graph> {
    return JSON.parse(await this.#fetchGraph("graph", trace, options));
  }

  graphDef(trace: number, options: GraphOptions = {}): Promise<string> {
    return this.#fetchGraph("graphDef", trace, options);
  }

  files(): Promise<readonly WrittenFile[]> {
    return this.#inTurn(() => this.#connection.call("files", this.#id));
  }

  readFile(path: string): Promise<Uint8Array> {
    return this.#inTurn(() => this.#connection.call("readFile", this.#id, filePath(path)));
  }

  dispose(): Promise<void> {
    this.#running?.abort();
    this.#disposal ??= this.#queue.then(async () => {
      if (this.#connection.open) await this.#connection.call("dispose", this.#id);
    });
    return this.#disposal;
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(() => {
      if (this.#disposal) throw new EngineError("The program has been disposed.");
      return task();
    });
    // The caller of `task` hears of its failure; the next in line only waits for it.
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #fetchGraph(form: "graph" | "graphDef", trace: number, options: GraphOptions): Promise<string> {
    return this.#inTurn(() => {
      const request = graphRequest(trace, this.#report.traces.length, options);
      return this.#connection.call(form, this.#id, request);
    });
  }

  async #run(submission: Submission, options: RunOptions): Promise<Report> {
    const running = new AbortController();
    const stop = () => running.abort();
    this.#running = running;
    options.signal?.addEventListener("abort", stop);
    if (options.signal?.aborted) stop();
    try {
      await this.#connection.call("submit", this.#id, submission);
      ++this.#sources;
      return await this.#runUntilDone(options, running);
    } finally {
      options.signal?.removeEventListener("abort", stop);
      this.#running = undefined;
    }
  }

  async #runUntilDone(listeners: RunOptions, running: AbortController) {
    const listenerErrors: unknown[] = [];
    for (let done = false; !done; ) {
      const slice = await this.#nextSlice(running.signal);
      done = slice.done;
      const delta: Report = JSON.parse(slice.delta);
      this.#report = applyDelta(this.#report, delta);
      try {
        for (const piece of delta.output) listeners.onOutput?.(piece);
        listeners.onReport?.(this.#report);
      } catch (error) {
        // The source must end first, or the program could run no other.
        listenerErrors.push(error);
        running.abort();
      }
    }
    if (listenerErrors.length > 0) throw listenerErrors[0];
    return this.#report;
  }

  async #nextSlice(signal: AbortSignal): Promise<Slice> {
    const slice = await withGrace(this.#connection, signal, () =>
      this.#connection.call(signal.aborted ? "stop" : "advance", this.#id),
    );
    const forced = () => JSON.stringify({ ...this.#unchanged(), failure: FORCED_STOP });
    return slice ?? { done: true, delta: forced() };
  }

  #unchanged(): Report {
    const { callsOmitted, timelineOmitted } = this.#report;
    return { ...emptyReport, callsOmitted, timelineOmitted };
  }
}
