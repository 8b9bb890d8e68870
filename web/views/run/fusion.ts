// What a timeline says of ops that ran as one.
import type { TimelineEvent } from "tracelab";
import { count } from "../../ui/text.js";

/** "3 ops fused", "1 op compiled", or nothing for an op that its kernel ran alone. */
export function manner({ fused, compiled }: TimelineEvent): string[] {
  return fused ? [`${count(fused.length, "op")} ${compiled ? "compiled" : "fused"}`] : [];
}

/** "Mul ×2, AddV2", in order of first appearance. */
export function tally(types: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const type of types) counts.set(type, (counts.get(type) ?? 0) + 1);
  return [...counts].map(([type, times]) => (times > 1 ? `${type} ×${times}` : type)).join(", ");
}

/** One event for each group of ops: the compiled ones first, then the largest. */
export function fusedGroups(events: readonly TimelineEvent[]): TimelineEvent[] {
  const groups = new Map<string, TimelineEvent>();
  for (const event of events) {
    if (event.fused) groups.set(`${event.node} ${event.fused}`, event);
  }
  const size = ({ fused = [] }: TimelineEvent) => fused.length;
  return [...groups.values()].sort(
    (a, b) => Number(b.compiled ?? false) - Number(a.compiled ?? false) || size(b) - size(a),
  );
}
