import type { Build, Engine, Program, ProgramOptions, RunOptions } from "./api.js";
import { EngineError } from "./api.js";
import { type Connect, Connection } from "./connection.js";
import type { Model, ModelOptions, ModelSource } from "./model/api.js";
import { type EngineSettings, engineSettings, programSettings } from "./options.js";
import { ConnectedProgram } from "./program.js";
import type { Report } from "./report.js";

const DISPOSED = "The engine has been disposed.";

class ConnectedEngine implements Engine {
  readonly build: Build;
  readonly threads: number;
  readonly #connect: Connect;
  #connection: Connection;
  #loaded: Promise<unknown> = Promise.resolve();
  #disposed = false;

  constructor(connect: Connect, connection: Connection, build: Build, threads: number) {
    this.build = build;
    this.threads = threads;
    this.#connect = connect;
    this.#connection = connection;
  }

  async createProgram(options: ProgramOptions = {}): Promise<Program> {
    const settings = programSettings(options);
    const connection = await this.#ready();
    return new ConnectedProgram(connection, await connection.call("create", settings));
  }

  async run(
    source: string | Uint8Array,
    options: ProgramOptions & RunOptions = {},
  ): Promise<Report> {
    const program = await this.createProgram(options);
    try {
      return await program.run(source, options);
    } finally {
      await program.dispose();
    }
  }

  async loadModel(source: ModelSource, options: ModelOptions = {}): Promise<Model> {
    const { loadModel } = await import("./model/model.js");
    return loadModel(await this.#ready(), source, options);
  }

  async memory() {
    return (await this.#ready()).call("memory");
  }

  dispose(): void {
    this.#disposed = true;
    this.#connection.close(DISPOSED);
  }

  async #ready(): Promise<Connection> {
    if (this.#disposed) throw new EngineError(DISPOSED);
    if (!this.#connection.open) this.#restart();
    const connection = this.#connection;
    await this.#loaded;
    return connection;
  }

  #restart(): void {
    this.#connection = new Connection(this.#connect());
    this.#loaded = this.#connection.call("load", { build: this.build, threads: this.threads });
  }
}

export async function openEngine(connect: Connect, wanted: EngineSettings): Promise<Engine> {
  const settings = engineSettings(wanted);
  const connection = new Connection(connect());
  const { build, threads } = await connection.call("load", settings);
  return new ConnectedEngine(connect, connection, build, threads);
}

export function runOnSharedEngine(load: () => Promise<Engine>): Engine["run"] {
  let shared: Promise<Engine> | undefined;
  return async (source, options) => {
    shared ??= load().catch((error) => {
      shared = undefined;
      throw error;
    });
    return (await shared).run(source, options);
  };
}
