// What bindings/embind/model.cpp is asked, and what it answers.
import type { OptimizerRequest } from "../options.js";
import type { TensorInfo } from "./api.js";

/** Its numbers as they lie in memory, or its strings. */
export interface RawTensor {
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly elements: Uint8Array | readonly (Uint8Array | string)[];
}

export interface NamedTensor extends RawTensor {
  readonly key: string;
}

export interface Feed {
  readonly key: string;
  readonly tensor: RawTensor;
  /** Whether to convert it to the input's dtype, as NumPy would. */
  readonly converts: boolean;
}

/** A Map is one. A string says why the file cannot be read. */
export interface FileReader {
  get(path: string): Uint8Array | string | undefined;
}

/** Messages call it `path`. */
export type ModelFiles = { readonly path: string } & (
  | { readonly files: FileReader }
  | { readonly graphDef: Uint8Array }
);

export interface PortDescription extends Omit<TensorInfo, "shape"> {
  readonly key: string;
  /** `DT_FLOAT`. */
  readonly protoDtype: string;
  /** Absent for an unknown rank. */
  readonly shape?: readonly number[];
}

export interface SignatureDescription {
  readonly key: string;
  readonly method: string;
  readonly inputs: readonly PortDescription[];
  readonly outputs: readonly PortDescription[];
}

/** Signatures, keys and ops are sorted. */
export interface MetaGraphDescription {
  readonly tags: readonly string[];
  readonly signatures: readonly SignatureDescription[];
  readonly ops: readonly string[];
}

export type Entry = { readonly signature: string } | { readonly outputs: readonly string[] };

export type GraphQuery = Entry & OptimizerRequest;

export interface Questions {
  /** A list of MetaGraphDescription, as JSON. It reads no variable. */
  open(files: ModelFiles): string;
  /** Takes the index of a meta graph, which the next six are about. */
  choose(metaGraph: number): undefined;
  /** This and `start` begin work that `advance` does. */
  load(nothing: undefined): undefined;
  start(call: Entry & { readonly feeds: readonly Feed[] }): undefined;
  /** Works for a slice, and gives null if there is more to do. */
  advance(nothing: undefined): readonly NamedTensor[] | null;
  stop(nothing: undefined): undefined;
  graph(query: GraphQuery): string;
  graphDef(query: GraphQuery): string;

  readNpy(file: Uint8Array): RawTensor;
  writeNpy(tensor: RawTensor): Uint8Array;
  /** As NumPy would. */
  print(tensor: RawTensor): string;
}

export interface ModelRequest {
  readonly question: keyof Questions;
  readonly argument: unknown;
}

export interface ModelAnswer {
  readonly value?: unknown;
  /** A report as JSON, if there is a failure or `tf.print` has written something. */
  readonly remarks?: string;
}
