// One program and what is known of it. Views draw a session and call its methods; it tells them
// of every change.
import type {
  Budgets,
  Engine,
  Graph,
  GraphOptions,
  ModelSource,
  ProgramOptions,
  Trace,
} from "tracelab";
import { sharedEngine } from "./engine.js";
import { type Result, runCalls, runSetup, type Watch } from "./result.js";
import { type Selection, selectionOfCall, selectionOfLine } from "./selection.js";
import {
  emptySetup,
  type Override,
  type Setup,
  type SimulatedCall,
  withOverride,
} from "./setup.js";
import { likeliestSubject, type Subject, subjectsOf, tracesOf, withStandIn } from "./subjects.js";

/** A run that ends sooner than this replaces the last result in one step, with no flicker. */
export const PATIENCE_MS = 250;

export interface SessionState {
  readonly setup: Setup;
  readonly engine?: Engine;
  readonly result?: Result;
  readonly subjects: readonly Subject[];
  readonly subject?: Subject;
  readonly selection: Selection;
  readonly running: boolean;
  /** Whether it has been running for long enough that the user should be told. */
  readonly slow: boolean;
  /** Why the engine could not load, or broke down. */
  readonly breakdown?: string;
  /** Counts the setups that were opened, as against edited. */
  readonly opened: number;
}

/** What the Graph and Optimizer views draw. */
export interface GraphSource {
  /** While these two stay the same, so does the graph. */
  readonly owner: object;
  readonly id: number | string;
  /** For the names of saved files. */
  readonly name: string;
  /** While this stays the same, a new graph keeps the view of the last. */
  readonly topic: string;
  graph(options: GraphOptions): Promise<Graph>;
  graphDef(options: GraphOptions): Promise<string>;
}

type Work = (engine: Engine, watch: Watch) => Promise<Result>;

export class Session extends EventTarget {
  /** Not part of the setup, so that a stranger's link cannot raise them. */
  budgets: Budgets = {};
  /** Set by a page that can show a model which the program has saved. */
  showModel?: (name: string, source: ModelSource) => void;

  #state: SessionState;
  #queue: Promise<void> = Promise.resolve();
  #stopper = new AbortController();
  readonly #replays = new Set<Promise<unknown>>();

  constructor(setup: Setup = emptySetup) {
    super();
    this.#state = { setup, subjects: [], selection: {}, running: false, slow: false, opened: 0 };
  }

  get state(): SessionState {
    return this.#state;
  }

  /** The selected trace. */
  get trace(): Trace | undefined {
    const { result, selection } = this.#state;
    return selection.trace === undefined ? undefined : result?.report.traces[selection.trace];
  }

  get graphSource(): GraphSource | undefined {
    const { trace } = this;
    const { result, subject, opened } = this.#state;
    if (!trace || !result) return undefined;
    const { program } = result;
    return {
      owner: program,
      id: trace.id,
      name: `${subject?.name}-${trace.number}`,
      topic: [opened, subject?.key].join(),
      graph: (options) => program.graph(trace.id, options),
      graphDef: (options) => program.graphDef(trace.id, options),
    };
  }

  /** Replaces everything, and runs it. */
  open(setup: Setup): Promise<void> {
    this.update({ setup, selection: {}, opened: this.#state.opened + 1 });
    return this.run();
  }

  /** Changes the setup without running it. */
  configure(change: Partial<Setup>): void {
    this.update({ setup: { ...this.#state.setup, ...change } });
  }

  /** Runs the code and then the simulator's calls, in a fresh program. */
  run(): Promise<void> {
    this.stop();
    const { setup } = this.#state;
    return this.#enqueue(async (engine, watch) => {
      // One that will not stop takes the worker with it, which must not happen to this run.
      await Promise.allSettled(this.#replays);
      return runSetup(engine, setup, watch, { budgets: this.budgets });
    });
  }

  stop(): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
  }

  /** Makes more calls in the live program, or in a fresh one if the code has changed since. */
  call(calls: readonly SimulatedCall[]): Promise<void> {
    const { setup, result, subject } = this.#state;
    this.configure({ calls: [...setup.calls, ...calls], subject: subject?.key ?? "" });
    if (!result?.program.alive || result.code !== setup.code) return this.run();
    return this.#enqueue((_, watch) => runCalls(this.#state.result ?? result, calls, watch));
  }

  /** Replays the same code and calls with a function set up differently. */
  override(change: Override): Promise<void> {
    const { setup, subject } = this.#state;
    this.configure({ ...withOverride(setup, change), subject: subject?.key ?? "" });
    return this.run();
  }

  /**
   * Runs the last result's code and calls again on the side, to compare. `read` gets what it needs
   * from the program, which is then disposed.
   */
  replay<T>(
    variant: { override?: Override; options?: ProgramOptions; signal: AbortSignal },
    read: (result: Result, signal: AbortSignal) => T | Promise<T>,
  ): Promise<T> {
    const { setup, result } = this.#state;
    const ran = { ...setup, code: result?.code ?? setup.code };
    const varied = variant.override ? withOverride(ran, variant.override) : ran;
    const signal = AbortSignal.any([variant.signal, this.#stopper.signal]);
    const replaying = this.engine().then(async (engine) => {
      const options = { budgets: this.budgets, ...variant.options };
      const replayed = await runSetup(engine, varied, { signal }, options);
      try {
        signal.throwIfAborted();
        return await read(replayed, signal);
      } finally {
        await replayed.program.dispose();
      }
    });
    this.#replays.add(replaying);
    return replaying.finally(() => this.#replays.delete(replaying));
  }

  select(selection: Selection): void {
    const { result, subjects, subject, setup } = this.#state;
    const owner = result?.report.traces[selection.trace ?? -1]?.function ?? -1;
    const owning = [subject, ...subjects].find((each) => each?.functions.includes(owner));
    if (!owning || owning === subject) this.update({ selection });
    else this.update({ selection, subject: owning, setup: { ...setup, subject: owning.key } });
  }

  selectLine(line: number): void {
    const { result, selection } = this.#state;
    if (result) this.select(selectionOfLine(result.report, line, selection));
  }

  chooseSubject(key: string): void {
    this.configure({ subject: key });
    if (this.#state.result) this.#show(this.#state.result);
  }

  /** Stops the program and frees it. What it gave stays readable. */
  async dispose(): Promise<void> {
    this.stop();
    await this.#queue;
    await this.#state.result?.program.dispose();
  }

  /** Where its programs run. */
  protected engine(): Promise<Engine> {
    return sharedEngine();
  }

  #enqueue(work: Work): Promise<void> {
    const { signal } = this.#stopper;
    const turn = this.#queue.then(async () => {
      if (!signal.aborted) await this.#perform(work, signal);
      if (this.#queue === turn) this.update({ running: false, slow: false });
    });
    this.#queue = turn;
    this.update({ running: true });
    return turn;
  }

  async #perform(work: Work, signal: AbortSignal): Promise<void> {
    let latest: Result | undefined;
    const patience = setTimeout(() => {
      this.update({ slow: true });
      if (latest) this.#show(latest, true);
    }, PATIENCE_MS);
    const onProgress = (result: Result) => {
      latest = result;
      if (this.#state.slow) this.#show(result, true);
    };
    try {
      const engine = await this.engine();
      this.update({ engine, breakdown: undefined });
      this.#show(await work(engine, { signal, onProgress }));
    } catch (error) {
      if (latest) this.#show(latest);
      this.update({ breakdown: error instanceof Error ? error.message : String(error) });
    } finally {
      clearTimeout(patience);
    }
  }

  #show(result: Result, isPartial = false): void {
    const { setup, result: previous } = this.#state;
    if (previous && previous.program !== result.program) void previous.program.dispose();
    const found = subjectsOf(result);
    const chosen = this.#state.subjects.find(({ key }) => key === setup.subject);
    const subjects = isPartial && chosen ? withStandIn(found, chosen) : found;
    const subject =
      subjects.find(({ key }) => key === setup.subject) ??
      likeliestSubject(result.report, subjects);
    this.update({ result, subjects, subject, selection: latestEvent(result, subject) });
  }

  protected update(change: Partial<SessionState>): void {
    this.#state = { ...this.#state, ...change };
    this.dispatchEvent(new Event("change"));
  }
}

/** The subject's last call or trace. No line is lit until the user asks. */
function latestEvent({ report, cells }: Result, subject: Subject | undefined): Selection {
  const functions = new Set(subject?.functions);
  const call = report.calls.findLast((each) => functions.has(each.function));
  const trace = call?.trace ?? tracesOf(report, subject).at(-1)?.id;
  const last = cells.at(-1);
  if (last?.failure && last.call?.target === subject?.key && last.call) {
    return { trace, rejected: cells.length - 1 };
  }
  return call ? { ...selectionOfCall(call), line: undefined } : { trace };
}
