// A graph as a viewer needs it. It mirrors src/report/graph_view.h.
import type { Span } from "./report.js";

/** Output `index` of the node at index `node` in the same function. */
export interface GraphEdge {
  readonly node: number;
  readonly index: number;
}

export interface GraphNode {
  readonly name: string;
  readonly op: string;
  readonly inputs: readonly GraphEdge[];
  readonly controlInputs: readonly number[];
  readonly outputs: readonly { readonly dtype: string; readonly shape: string }[];
  /** In brief; a long constant is cut. */
  readonly attrs: readonly { readonly name: string; readonly value: string }[];
  /** The functions that it runs: the attribute that names each, and its index in the graph's. */
  readonly bodies: readonly { readonly role: string; readonly function: number }[];
  readonly spans: readonly Span[];
  readonly stateful: boolean;
  /** Whether it is a placeholder for something that the function took from around it. */
  readonly captured: boolean;
}

export interface GraphFunction {
  readonly name: string;
  /** Each after those that it depends on. */
  readonly nodes: readonly GraphNode[];
  readonly inputs: readonly number[];
  readonly outputs: readonly GraphEdge[];
}

export interface Rewrite {
  /** Counts from 1. Rewrites that one pass makes in a row, in one function, are one step. */
  readonly step: number;
  readonly pass: string;
  readonly rule: string;
  readonly explanation: string;
  /** The name of the graph, branch or loop body that it was made in. */
  readonly function: string;
  readonly span?: Span;
  /** Whether rounding, overflow or NaN may now come out otherwise than in eager execution. */
  readonly mayChangeResult: boolean;
  /** Whether an op that might have failed no longer runs. */
  readonly mayDropError: boolean;
  /** Names of nodes. One that was changed in place is in both. */
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

export interface Graph {
  /** The graph itself, then its library. */
  readonly functions: readonly GraphFunction[];
  /** How an optimized graph came from the traced one. */
  readonly rewrites: readonly Rewrite[];
  /** All that the optimizer has, as the program and the request have switched them. */
  readonly passes: readonly { readonly name: string; readonly enabled: boolean }[];
}
