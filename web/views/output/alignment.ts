// Sets the lines of two runs side by side, so that equal lines face each other.
import type { Line } from "./lines.js";

export interface Pair {
  readonly left?: Line;
  readonly right?: Line;
  readonly differs: boolean;
}

/** How far ahead a matching line is looked for. */
const REACH = 30;

/** The fewest lines to skip on each side before the two agree again. */
function nextMatch(left: readonly Line[], right: readonly Line[], i: number, j: number) {
  for (let total = 0; total <= REACH; ++total) {
    for (let skipped = 0; skipped <= total; ++skipped) {
      const text = left[i + skipped]?.text;
      if (text !== undefined && text === right[j + total - skipped]?.text) {
        return [skipped, total - skipped] as const;
      }
    }
  }
  return [1, 1] as const;
}

export function align(left: readonly Line[], right: readonly Line[]): Pair[] {
  const pairs: Pair[] = [];
  for (let i = 0, j = 0; i < left.length || j < right.length; ) {
    const [a, b] = [left[i], right[j]];
    // Lines from one print belong together, whatever they say.
    const samePrint = a?.span && a.span.line === b?.span?.line && a.span.source === b.span.source;
    const [skipLeft, skipRight] = samePrint ? [1, 1] : nextMatch(left, right, i, j);
    if (skipLeft > 0 && skipRight === 0) pairs.push({ left: left[i++], differs: true });
    else if (skipLeft === 0 && skipRight > 0) pairs.push({ right: right[j++], differs: true });
    else pairs.push({ left: left[i++], right: right[j++], differs: a?.text !== b?.text });
  }
  return pairs;
}
