// The public interface to saved models.
import type { Budgets, GraphOptions, RunOptions } from "../api.js";
import type { Graph } from "../graph.js";
import type { Failure } from "../report.js";
import type { Nested, Tensor, TypedArray } from "../tensor.js";

type Bytes = Uint8Array | ArrayBuffer;

/**
 * - In Node, the path of a SavedModel's folder, or of a file that holds one of the below.
 * - The bytes of a GraphDef, binary or text, of a `saved_model.pb`, or of a zip.
 * - A SavedModel's files by their paths, such as `"variables/variables.index"`.
 */
export type ModelSource =
  string | Bytes | ReadonlyMap<string, Bytes> | Readonly<Record<string, Bytes>>;

export interface ModelOptions {
  /** Those of the meta graph to load. By default `["serve"]`, or else the first that there is. */
  readonly tags?: readonly string[];
  /** Leaves the variables to the first run, so that a model that cannot run can still be viewed. */
  readonly lazy?: boolean;
  /** For loading, and for each run. */
  readonly budgets?: Budgets;
  readonly signal?: AbortSignal;
}

export interface TensorInfo {
  /** In the graph: `"x:0"`. */
  readonly name: string;
  readonly dtype: string;
  /** -1 is an unknown size, and `null` an unknown rank. */
  readonly shape: readonly number[] | null;
}

export interface Signature {
  readonly inputs: Readonly<Record<string, TensorInfo>>;
  readonly outputs: Readonly<Record<string, TensorInfo>>;
}

/**
 * A `Tensor` must have the input's dtype and fit its shape. A typed array takes that shape if at
 * most one of its sizes is unknown. Plain values and nested arrays take the input's dtype.
 */
export type ModelInput = Tensor | TypedArray | Nested;

/** The part of a model that is meant. */
export interface ModelEntry {
  /** By default `"serving_default"`, or the only one. */
  readonly signature?: string;
  /** In place of a signature: the names of tensors. Inputs then go by tensor name too. */
  readonly outputs?: readonly string[];
}

/** A loaded model. Its variables keep their values from run to run, and runs happen in order. */
export interface Model {
  /** Those of each meta graph in the file. A GraphDef has none. */
  readonly tagSets: readonly (readonly string[])[];
  /** Those of the one that was loaded. */
  readonly tags: readonly string[];
  /** A GraphDef has one, `"default"`: from its placeholders to the tensors that no op reads. */
  readonly signatures: Readonly<Record<string, Signature>>;
  /** False once it is disposed, or lost with an engine that had to be restarted. */
  readonly alive: boolean;
  /** @throws ModelError */
  run(
    inputs?: Readonly<Record<string, ModelInput>>,
    options?: ModelEntry & Omit<RunOptions, "onReport">,
  ): Promise<Record<string, Tensor>>;
  /** The graph that `run` would run, even if it has ops that Tracelab lacks. */
  graph(options?: ModelEntry & Omit<GraphOptions, "backward">): Promise<Graph>;
  /** The same graph as a text GraphDef. */
  graphDef(options?: ModelEntry & Omit<GraphOptions, "backward">): Promise<string>;
  /** Stops it if it is running, and frees it. */
  dispose(): Promise<void>;
}

/** A model could not be loaded or run. One that is loaded stays usable. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly kind: Failure["kind"];
  /** The class of the exception that TensorFlow would raise; empty for the other kinds. */
  readonly type: string;
  readonly fix: string;

  constructor({ kind, type, message, fix }: Omit<Failure, "frames">) {
    super(message);
    this.kind = kind;
    this.type = type;
    this.fix = fix;
  }
}
