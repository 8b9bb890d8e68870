// A group's embeds as notebook cells: each one's program first runs the cells above it.
import type { Engine, Failure, Program, Report, RunOptions } from "tracelab";
import { Session } from "../session/session.js";
import type { Setup } from "../session/setup.js";

/**
 * Copies data with each `source` lowered by `offset`, since views take source 0 for the code that
 * they show. What has not changed since the last time keeps its identity.
 */
function renumbering(offset: number): <T>(data: T) => T {
  const copies = new WeakMap<object, unknown>();
  const field = ([key, value]: [string, unknown]) => [
    key,
    key === "source" && typeof value === "number" ? value - offset : copy(value),
  ];
  const copy = (data: unknown): unknown => {
    if (typeof data !== "object" || data === null) return data;
    if (!copies.has(data)) {
      const isList = Array.isArray(data);
      copies.set(
        data,
        isList ? data.map(copy) : Object.fromEntries(Object.entries(data).map(field)),
      );
    }
    return copies.get(data);
  };
  return <T>(data: T) => copy(data) as T;
}

/** Has the earlier cells' variables, functions and traces, and keeps quiet about their output. */
class CellProgram implements Program {
  /** The report as the earlier cells left it. */
  inherited: Report;
  readonly #program: Program;
  readonly #earlier: string[];
  readonly #renumber: <T>(data: T) => T;
  #earlierFailure?: Failure;

  constructor(program: Program, earlier: readonly string[]) {
    this.#program = program;
    this.#earlier = [...earlier];
    this.#renumber = renumbering(earlier.length);
    this.inherited = program.report;
  }

  get report(): Report {
    return this.#own(this.#program.report);
  }

  get alive(): boolean {
    return this.#program.alive;
  }

  async run(source: string | Uint8Array, options: RunOptions = {}): Promise<Report> {
    for (const cell of this.#earlier.splice(0)) {
      this.inherited = await this.#program.run(cell, { signal: options.signal });
      const { failure } = this.inherited;
      this.#earlierFailure ??= failure;
      // A page may show an exception on purpose. After any other failure, the state is not Python's.
      if (failure && failure.kind !== "exception") return this.report;
    }
    const onReport = (report: Report) => options.onReport?.(this.#own(report));
    return this.#own(await this.#program.run(source, { ...options, onReport }));
  }

  readonly call: Program["call"] = (...args) => this.#program.call(...args);
  readonly callables: Program["callables"] = () => this.#program.callables();
  readonly graph: Program["graph"] = (...args) => this.#program.graph(...args).then(this.#renumber);
  readonly graphDef: Program["graphDef"] = (...args) => this.#program.graphDef(...args);
  readonly files: Program["files"] = () => this.#program.files();
  readonly readFile: Program["readFile"] = (path) => this.#program.readFile(path);
  readonly dispose: Program["dispose"] = () => this.#program.dispose();

  #own(report: Report): Report {
    const { output, findings, notes } = this.inherited;
    const earlier = report.failure && this.#earlierFailure;
    const hint = earlier
      ? [
          {
            message: `An earlier example, on which this one builds, ended early: ${earlier.message}`,
          },
        ]
      : [];
    return this.#renumber({
      ...report,
      output: report.output.slice(output.length),
      findings: report.findings.slice(findings.length),
      notes: [...report.notes.slice(notes.length), ...hint],
    });
  }
}

export class CellSession extends Session {
  readonly earlierCells: () => Promise<readonly string[]>;
  /** As they were at the last run, which replays must repeat. */
  #earlier: Promise<readonly string[]> = Promise.resolve([]);

  constructor(setup: Setup, earlierCells: () => Promise<readonly string[]>) {
    super(setup);
    this.earlierCells = earlierCells;
  }

  /** How many of the result's traces the earlier cells made. */
  get inheritedTraces(): number {
    const program = this.state.result?.program;
    return program instanceof CellProgram ? program.inherited.traces.length : 0;
  }

  override run(): Promise<void> {
    this.#earlier = this.earlierCells();
    return super.run();
  }

  protected override async engine(): Promise<Engine> {
    const [engine, earlier] = await Promise.all([super.engine(), this.#earlier]);
    if (earlier.length === 0) return engine;
    return {
      build: engine.build,
      threads: engine.threads,
      run: (source, options) => engine.run(source, options),
      loadModel: (source, options) => engine.loadModel(source, options),
      memory: () => engine.memory(),
      dispose: () => engine.dispose(),
      createProgram: async (options) =>
        new CellProgram(await engine.createProgram(options), earlier),
    };
  }
}
