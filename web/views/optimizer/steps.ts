// The optimizer's log, arranged for reading.
import type { Rewrite } from "tracelab";

export interface Step {
  /** Counts from 1. */
  readonly number: number;
  readonly pass: string;
  readonly rewrites: readonly Rewrite[];
}

function groups<K>(rewrites: readonly Rewrite[], keyOf: (rewrite: Rewrite) => K) {
  const grouped = new Map<K, [Rewrite, ...Rewrite[]]>();
  for (const rewrite of rewrites) {
    const group = grouped.get(keyOf(rewrite));
    if (group) group.push(rewrite);
    else grouped.set(keyOf(rewrite), [rewrite]);
  }
  return [...grouped.values()];
}

export function stepsOf(rewrites: readonly Rewrite[]): Step[] {
  return groups(rewrites, ({ step }) => step).map((group) => ({
    number: group[0].step,
    pass: group[0].pass,
    rewrites: group,
  }));
}

/** A rule that fired a thousand times is explained once. */
export const byRule = (rewrites: readonly Rewrite[]) => groups(rewrites, ({ rule }) => rule);
