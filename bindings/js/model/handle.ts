// One model in the engine, in the engine's own terms.
import type { RunOptions } from "../api.js";
import type { Connection } from "../connection.js";
import { ModelError, type Report } from "../exports.js";
import type { ProgramSettings } from "../options.js";
import { FORCED_STOP, withGrace } from "../stopping.js";
import { stopped } from "./faults.js";
import type {
  Entry,
  Feed,
  MetaGraphDescription,
  ModelFiles,
  NamedTensor,
  Questions,
} from "./protocol.js";

type Watch = Omit<RunOptions, "onReport">;

export class ModelHandle {
  readonly #connection: Connection;
  readonly #id: number;

  private constructor(connection: Connection, id: number) {
    this.#connection = connection;
    this.#id = id;
  }

  static async create(connection: Connection, settings: ProgramSettings): Promise<ModelHandle> {
    return new ModelHandle(connection, await connection.call("createModel", settings));
  }

  get connected(): boolean {
    return this.#connection.open;
  }

  /** Reads the graphs, and no variables. */
  async open(files: ModelFiles): Promise<readonly MetaGraphDescription[]> {
    return JSON.parse(await this.ask("open", files));
  }

  /** Restores the variables and runs the init op, which the first run would do otherwise. */
  async load(watch: Watch): Promise<void> {
    await this.ask("load", undefined);
    await this.#finish(watch);
  }

  /** The outputs are in order of key. */
  async run(entry: Entry, feeds: readonly Feed[], watch: Watch): Promise<readonly NamedTensor[]> {
    await this.ask("start", { ...entry, feeds });
    return this.#finish(watch);
  }

  async ask<Q extends keyof Questions>(
    question: Q,
    argument: Parameters<Questions[Q]>[0],
    onOutput?: Watch["onOutput"],
  ): Promise<ReturnType<Questions[Q]>> {
    const answer = await this.#connection.call("askModel", this.#id, { question, argument });
    const { output = [], failure }: Partial<Report> = JSON.parse(answer.remarks ?? "{}");
    for (const piece of output) onOutput?.(piece);
    if (failure) throw new ModelError(failure);
    return answer.value as ReturnType<Questions[Q]>;
  }

  async dispose(): Promise<void> {
    if (this.connected) await this.#connection.call("disposeModel", this.#id);
  }

  async #finish({ signal, onOutput }: Watch): Promise<readonly NamedTensor[]> {
    while (!signal?.aborted) {
      const advancing = () => this.ask("advance", undefined, onOutput);
      const results = await (signal ? withGrace(this.#connection, signal, advancing) : advancing());
      if (results === undefined) throw new ModelError(FORCED_STOP);
      if (results) return results;
    }
    await this.ask("stop", undefined);
    throw stopped();
  }
}
