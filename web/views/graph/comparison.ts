// How the graphs of two traces differ.
import type { GraphNode } from "tracelab";
import type { Mark } from "./drawing.js";
import type { NodeIndex } from "./keys.js";

/** Without the names of the functions that it runs, which are new in every trace. */
function essence({ op, outputs, attrs, bodies }: GraphNode): string {
  const plain = attrs.filter(({ name }) => !bodies.some(({ role }) => role.startsWith(name)));
  return JSON.stringify([op, outputs, plain]);
}

/** Marks the nodes of `ours` that `theirs` has otherwise, or with `whenMissing`, not at all. */
export function marksAgainst(ours: NodeIndex, theirs: NodeIndex, whenMissing: Mark) {
  const marks = new Map<string, Mark>();
  for (const [key, { node }] of ours.byKey) {
    const other = theirs.byKey.get(key)?.node;
    if (!other) marks.set(key, whenMissing);
    else if (essence(other) !== essence(node)) marks.set(key, "changed");
  }
  return marks;
}
