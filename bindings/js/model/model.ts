// Engine.loadModel, in a file that is fetched when first used.
import type { Connection } from "../connection.js";
import { EngineError, type Graph, Tensor } from "../exports.js";
import { optimizerRequest, programSettings } from "../options.js";
import type { Model, ModelOptions, ModelSource, Signature } from "./api.js";
import { callableSignatures, inputNamed, metaGraphTagged, resolveEntry } from "./choices.js";
import { stopped } from "./faults.js";
import { ModelHandle } from "./handle.js";
import type { MetaGraphDescription, PortDescription } from "./protocol.js";
import { filesOf } from "./source.js";
import { feedOf, tensorOf } from "./tensors.js";

type GraphChoice = Parameters<Model["graph"]>[0];

function byKey(ports: readonly PortDescription[]): Signature["inputs"] {
  return Object.fromEntries(
    ports.map(({ key, name, dtype, shape }) => [key, { name, dtype, shape: shape ?? null }]),
  );
}

class ConnectedModel implements Model {
  readonly tagSets: Model["tagSets"];
  readonly tags: Model["tags"];
  readonly signatures: Model["signatures"];
  readonly #handle: ModelHandle;
  readonly #metaGraph: MetaGraphDescription;
  readonly #disposing = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();
  #disposal?: Promise<void>;

  constructor(handle: ModelHandle, tagSets: Model["tagSets"], loaded: MetaGraphDescription) {
    this.#handle = handle;
    this.#metaGraph = loaded;
    this.tagSets = tagSets;
    this.tags = loaded.tags;
    this.signatures = Object.fromEntries(
      callableSignatures(loaded).map(({ key, inputs, outputs }) => [
        key,
        { inputs: byKey(inputs), outputs: byKey(outputs) },
      ]),
    );
  }

  get alive(): boolean {
    return this.#handle.connected && this.#disposal === undefined;
  }

  async run(...[inputs = {}, options = {}]: Parameters<Model["run"]>) {
    if (typeof inputs !== "object" || Symbol.iterator in inputs || inputs instanceof Tensor) {
      throw new TypeError("Pass the inputs in an object, by name.");
    }
    const { entry, inputs: ports } = resolveEntry(this.#metaGraph, options);
    const feeds = Object.entries(inputs).map(([key, value]) =>
      feedOf(key, value, inputNamed(ports, key)),
    );
    const signal = AbortSignal.any([this.#disposing.signal, options.signal ?? []].flat());
    const results = await this.#inTurn(() =>
      this.#handle.run(entry, feeds, { ...options, signal }),
    );
    return Object.fromEntries(results.map((result) => [result.key, tensorOf(result)]));
  }

  async graph(options: GraphChoice = {}): Promise<Graph> {
    return JSON.parse(await this.#fetchGraph("graph", options));
  }

  graphDef(options: GraphChoice = {}): Promise<string> {
    return this.#fetchGraph("graphDef", options);
  }

  dispose(): Promise<void> {
    this.#disposing.abort();
    this.#disposal ??= this.#queue.then(() => this.#handle.dispose());
    return this.#disposal;
  }

  #fetchGraph(form: "graph" | "graphDef", options: NonNullable<GraphChoice>): Promise<string> {
    return this.#inTurn(() => {
      const { entry } = resolveEntry(this.#metaGraph, options);
      return this.#handle.ask(form, { ...entry, ...optimizerRequest(options) });
    });
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(() => {
      if (this.#disposal) throw new EngineError("The model has been disposed.");
      return task();
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }
}

export async function loadModel(
  connection: Connection,
  source: ModelSource,
  { tags, lazy, budgets, signal }: ModelOptions,
): Promise<Model> {
  if (tags && !Array.isArray(tags)) throw new TypeError("Pass the tags in an array.");
  const settings = programSettings({ budgets });
  const files = await filesOf(source, budgets);
  if (signal?.aborted) throw stopped();
  const handle = await ModelHandle.create(connection, settings);
  try {
    const metaGraphs = await handle.open(files);
    const chosen = metaGraphTagged(metaGraphs, tags);
    await handle.ask("choose", metaGraphs.indexOf(chosen));
    if (!lazy) await handle.load({ signal });
    const tagSets = "graphDef" in files ? [] : metaGraphs.map((each) => each.tags);
    return new ConnectedModel(handle, tagSets, chosen);
  } catch (error) {
    await handle.dispose();
    throw error;
  }
}
