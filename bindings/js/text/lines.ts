// Comparing what a program printed with what it should print.

const ANYTHING = "...";

const linesOf = (text: string) =>
  text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.trimEnd());

/** Whether `pieces` occur in `text` in order, the first at its start and the last at its end. */
function holdsInOrder(text: string, [first = "", ...rest]: readonly string[]): boolean {
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.slice(position).endsWith(last);
}

export interface Mismatch {
  /** Of the expected text, from 0. */
  readonly line: number;
  readonly description: string;
}

/** Space at the ends of lines does not count, and `...` in `expected` stands for any text. */
export function firstMismatch(printed: string, expected: string): Mismatch | undefined {
  const [found, wanted] = [linesOf(printed), linesOf(expected)];
  const whole = found.join("\n");
  if (holdsInOrder(whole, wanted.join("\n").split(ANYTHING))) return undefined;

  const explains = (count: number) =>
    holdsInOrder(`${whole}\n`, `${wanted.slice(0, count).join("\n")}\n${ANYTHING}`.split(ANYTHING));
  let line = 0;
  while (line < wanted.length && explains(line + 1)) ++line;
  // After an ellipsis, lines no longer pair up.
  const isAligned = !wanted.slice(0, line).some((text) => text.trim() === ANYTHING);
  const actual = isAligned ? (found[line] ?? "[no more output]") : "[no such line]";
  return {
    line: Math.min(line, wanted.length - 1),
    description: `expected  ${wanted[line] ?? "[no more output]"}\nprinted   ${actual}`,
  };
}
