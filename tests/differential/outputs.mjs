// What a generated program printed, and when two such outputs agree.
import { isClose, masked } from "../support/comparison.mjs";

/** For smooth floats. The other numbers are whole and small, so they must be equal. */
const TOLERANCE = 2e-4;
/** A signature names each capture by its address. */
const CAPTURE = /^ +\d+(?=: TensorSpec)/gm;

/**
 * The things printed, each with the mark that it starts with.
 * @param {string} text
 */
export const entriesOf = (text) =>
  masked(text)
    .replace(CAPTURE, "ADDRESS")
    .split(/^(?=[>!@#])/m);

/**
 * The first pair of lines that disagree, if the entries do.
 * @param {string[]} actual
 * @param {string[]} expected
 */
export function firstDifference(actual, expected) {
  for (let index = 0; index < Math.max(actual.length, expected.length); index++) {
    const [ours = "", theirs = ""] = [actual[index], expected[index]];
    if (isClose(ours, theirs, TOLERANCE)) continue;
    const [a, b] = [ours.split("\n"), theirs.split("\n")];
    const line = a.findIndex((text, at) => !isClose(text, b[at] ?? "", TOLERANCE));
    return { actual: a.at(line), expected: b.at(line) };
  }
  return undefined;
}
