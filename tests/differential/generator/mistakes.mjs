// One op with an operand of a wrong dtype or shape, to compare what it raises.
import { attempt } from "./calls.mjs";
import { cook, recipeFor } from "./expressions.mjs";
import { constant, LITERAL_BOUND } from "./literals.mjs";
import { indented, tracePrint } from "./statements/lines.mjs";
import { fixedType, Type } from "./types.mjs";

/** @import { Random } from "./random.mjs" */

/**
 * Runs it eagerly, then in a graph. It may be no mistake after all, and need not keep to the rule
 * for floats, so only the result's type is printed.
 * @param {Random} random
 */
export function mistake(random) {
  const { dtype, shape } = fixedType(random);
  const recipe = recipeFor(new Type(dtype, shape, random.chance(0.4)), random);
  const wrong = random.between(0, recipe.parts.filter((part) => part instanceof Type).length - 1);
  /** @type {string[]} */
  const operands = [];
  const { code } = cook(recipe, (right, index) => {
    const other = fixedType(random);
    const changed = random.chance(0.5) ? right.as(other.dtype) : right.shaped(other.shape);
    const type = index === wrong ? changed : right;
    operands.push(constant(type, random));
    return { code: `a[${index}]`, type, bound: LITERAL_BOUND };
  });
  return [
    `operands = [${operands.join(", ")}]`,
    `slip = lambda *a: ${code}`,
    "for run in (slip, tf.function(slip, autograph=False)):",
    ...indented(...attempt(["y = run(*operands)", tracePrint("y.shape", "y.dtype.name")], "#")),
  ];
}
