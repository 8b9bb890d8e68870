// Blocks of statements, as lines of Python.
import { BRANCHES } from "./branches.mjs";
import { FUNCTIONS } from "./functions.mjs";
import { GRADIENTS } from "./gradients.mjs";
import { graphPrint } from "./lines.mjs";
import { LOOPS } from "./loops.mjs";
import { SIMPLE } from "./simple.mjs";

/** @import { Scope } from "../scope.mjs" */

/**
 * Writes statements, and adds what they define to the scope.
 * @typedef {(scope: Scope, fewest?: number, most?: number) => string[]} Block
 */

/**
 * Gives nothing where the statement has no place.
 * @typedef {(scope: Scope, block: Block) => string[] | undefined} Statement
 */

/** @typedef {Array<[weight: number, Statement]>} Statements */

const COMPOUND = [...BRANCHES, ...LOOPS, ...FUNCTIONS, ...GRADIENTS];
/** By depth, how likely a statement is to hold others. */
const NESTING = [0.4, 0.2, 0.1];

/** @param {Scope} scope */
function statement(scope) {
  const { random } = scope;
  for (;;) {
    const kinds = random.chance(NESTING[scope.depth] ?? 0) ? COMPOUND : SIMPLE;
    const lines = random.weighted(kinds)(scope, block);
    if (lines) return lines;
  }
}

/** @type {Block} */
export function block(scope, fewest = 1, most = 2) {
  const outer = scope.locals.length;
  const lines = scope.random.several(fewest, most, () => statement(scope)).flat();
  // A graph would not compute what nothing reads.
  const words = lines.join(" ").split(/\W+/);
  const unread = scope.locals
    .slice(outer)
    .map(({ code }) => code)
    .filter((name) => words.indexOf(name) === words.lastIndexOf(name));
  return unread.length > 0 ? [...lines, graphPrint(scope, ...unread)] : lines;
}
