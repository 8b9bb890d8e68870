// Ops that work along an axis.
import { fixedSize, numberDType } from "../types.mjs";
import { anAxis, giving, grows, keeps, large, sums, wider, within } from "./recipe.mjs";

/** @import { Random } from "../random.mjs" */
/** @import { Type } from "../types.mjs" */

/**
 * @param {typeof keeps} tag
 * @param {string} names
 * @param {Type} type
 * @param {Random} random
 */
function reduction(tag, names, type, random) {
  const name = random.word(names);
  const { operand, axis } = wider(type, random);
  if (type.rank === 0 && random.chance(0.5)) {
    return tag`tf.${name}(${operand.spliced(0, 0, fixedSize(random))})`;
  }
  const kept = type.shape.indexOf(1);
  if (kept >= 0) return tag`tf.${name}(${type.spliced(kept, 1, 3)}, [${kept}], keepdims=True)`;
  return tag`tf.${name}(${operand}, axis=${axis})`;
}

export const REDUCTIONS = [
  ...giving(
    (t) => t.isNumber && t.rank < 3,
    (t, r) => reduction(sums, "reduce_sum", t, r),
    (t, r) => {
      const { operand, axis } = wider(t, r, 2);
      return grows(([a = 1]) => a * a)`tf.reduce_prod(${operand}, ${axis})`;
    },
  ),
  ...giving(
    (t) => t.isExact && t.rank < 3,
    (t, r) =>
      reduction(keeps, t.isInteger ? "reduce_mean reduce_max" : "reduce_max reduce_min", t, r),
  ),
  ...giving(
    (t) => t.isSmooth && t.rank < 3,
    (t, r) => reduction(sums, "reduce_mean reduce_logsumexp", t, r),
    (t, r) => reduction(large, "math.reduce_variance", t, r),
  ),
  ...giving(
    (t) => t.dtype === "bool" && t.rank < 3,
    (t, r) => reduction(keeps, "reduce_any reduce_all", t, r),
  ),
  ...giving(
    (t) => t.isInteger && t.rank < 3,
    (t, r) => {
      const { operand, axis } = wider(t.as(numberDType(r)), r);
      return within(4)`tf.${r.word("argmax argmin")}(${operand}, ${axis}, output_type=${t.tf})`;
    },
    (t, r) => {
      const { operand, axis } = wider(t.as(numberDType(r)), r);
      return within(4)`tf.math.count_nonzero(${operand}, ${axis}, dtype=${t.tf})`;
    },
  ),
  ...giving(
    (t) => t.isNumber && t.rank > 0,
    (t, r) =>
      sums`tf.cumsum(${t}, ${anAxis(t, r)}, ${r.word("exclusive reverse")}=${r.word("True False")})`,
    (t) =>
      sums`tf.math.unsorted_segment_sum(${t.spliced(0, 1, 3)}, ${t.shaped([3]).as("int32")} % ${t.size(0)}, ${t.size(0)})`,
  ),
  ...giving(
    (t) => t.isExact && t.rank > 0,
    (t, r) => keeps`tf.sort(${t}, ${anAxis(t, r)}, "${r.word("ASCENDING DESCENDING")}")`,
    (t) => keeps`tf.math.top_k(${t.spliced(-1, 1, 4)}, ${t.size(-1)}).values`,
  ),
  ...giving(
    (t) => t.dtype === "int32" && t.rank > 0,
    (t, r) => within(6)`tf.argsort(${t.as(numberDType(r))}, stable=True)`,
    (t) => within(4)`tf.searchsorted(tf.sort(${t.spliced(-1, 1, 3)}), ${t})`,
  ),
];
