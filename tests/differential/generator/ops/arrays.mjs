// Ops that make, move and pick elements.
import { pythonScalar } from "../literals.mjs";
import { fixedSize, fixedType, largest } from "../types.mjs";
import {
  adds,
  anAxis,
  CONDITION,
  giving,
  hidingShape,
  INDEX,
  keeps,
  narrower,
  sums,
  wider,
  within,
} from "./recipe.mjs";

/** @import { Type } from "../types.mjs" */

/** @param {Type} type */
const rows = (type) => largest(type.size(0));
/** @param {Type} type */
const hasFixedRows = (type) => type.rank > 0 && rows(type) === type.size(0);

export const SHAPING = [
  ...giving(
    () => true,
    (t) => keeps`tf.reshape(${t.shaped(t.shape.toReversed())}, ${t.shape})`,
    (t, r) => keeps`tf.broadcast_to(${narrower(t, r)}, ${t.shape})`,
    (t) => keeps`tf.fill(${t.shape}, ${t.scalar})`,
    (t, r) => {
      const { operand, axis } = wider(t, r, 1);
      return keeps`tf.squeeze(${operand}, ${axis})`;
    },
    (t) => keeps`(${t} if ${CONDITION} else ${t})`,
  ),
  ...giving(
    (t) => t.rank > 0,
    (t, r) => keeps`tf.reverse(${t}, [${anAxis(t, r)}])`,
    (t, r) => keeps`tf.roll(${t}, ${r.between(-2, 3)}, ${anAxis(t, r)})`,
    (t) => keeps`tf.reshape(${t}, ${[-1, ...t.shape.slice(1)]})`,
    (t) => keeps`tf.tile(${t.spliced(0, 1, 1)}, ${[t.size(0), ...t.row.shape.map(() => 1)]})`,
    (t) => hidingShape(keeps`tf.repeat(${t.spliced(0, 1, 1)}, ${t.size(0)}, axis=0)`),
  ),
  ...giving(
    (t) => t.rank > 1,
    (t) => keeps`tf.transpose(${t.shaped(t.shape.toReversed())})`,
    (t, r) => {
      const order = r.shuffled([...t.shape.keys()]);
      const operand = t.shaped(order.map((_, axis) => t.size(order.indexOf(axis))));
      return keeps`tf.transpose(${operand}, ${order})`;
    },
  ),
  ...giving(
    (t) => t.shape.includes(1),
    (t) => keeps`tf.expand_dims(${t.spliced(t.shape.indexOf(1), 1)}, ${t.shape.indexOf(1)})`,
  ),
  ...giving(
    (t) => t.shape.includes(2),
    (t) => {
      const axis = t.shape.indexOf(2);
      return keeps`tf.stack([${t.spliced(axis, 1)}, ${t.spliced(axis, 1)}], axis=${axis})`;
    },
  ),
  ...giving(
    (t) => t.shape.includes(3),
    (t) => {
      const axis = t.shape.indexOf(3);
      return keeps`tf.concat([${t.spliced(axis, 1, 1)}, ${t.spliced(axis, 1, 2)}], ${axis})`;
    },
    (t, r) => {
      const axis = t.shape.indexOf(3);
      const margins = t.shape.map((_, i) => (i === axis ? r.pick(["[1, 0]", "[0, 1]"]) : "[0, 0]"));
      const mode = t.isNumber ? r.word("CONSTANT REFLECT SYMMETRIC") : "CONSTANT";
      return keeps`tf.pad(${t.spliced(axis, 1, 2)}, ${margins}, "${mode}")`;
    },
  ),
];

export const INDEXING = [
  ...giving(
    (t) => t.rank < 3,
    (t, r) => keeps`(${t.spliced(0, 0, 2)})[${r.between(-2, 1)}]`,
    (t, r) => keeps`(${t.spliced(t.rank, 0, 3)})[..., ${r.between(-3, 2)}]`,
    (t) => keeps`(${t.spliced(0, 0, 3)})[${INDEX} % 3]`,
    (t, r) => keeps`tf.gather(${t.shaped([3])}, ${t.as(r.pick(["int32", "int64"]))} % 3)`,
    (t, r) => {
      const { operand, axis } = wider(t, r, 2);
      return keeps`tf.unstack(${operand}, 2, ${axis})[${r.between(0, 1)}]`;
    },
    (t) => keeps`tf.TensorArray(${t.tf}, 3).unstack(${t.spliced(0, 0, 3)}).read(${INDEX} % 3)`,
  ),
  ...giving(
    (t) => t.rank > 0,
    (t, r) => keeps`(${t})[${r.pick(["::-1", "..., ::-1", ":", "None][0", "-9:9"])}]`,
    (t) => keeps`tf.gather(${t.spliced(0, 1, 2)}, ${INDEX.shaped([t.size(0)])} % 2)`,
    (t) => keeps`tf.gather(${t.spliced(-1, 1, 3)}, ${INDEX.shaped([t.size(-1)])} % 3, axis=-1)`,
    (t) => keeps`tf.gather_nd(${t.spliced(0, 1, 2, 2)}, ${INDEX.shaped([t.size(0), 2])} % 2)`,
    (t) => keeps`tf.tensor_scatter_nd_update(${t}, [[${INDEX} % ${t.size(0)}]], [${t.row}])`,
  ),
  ...giving(
    hasFixedRows,
    (t, r) => keeps`(${t.spliced(0, 1, rows(t) + 1)})[${r.word("1: :-1 :0:-1")}]`,
    (t, r) => keeps`(${t.spliced(0, 1, rows(t) * 2)})[${r.word("::2 1::2 ::-2")}]`,
    (t, r) => keeps`tf.split(${t.spliced(0, 1, rows(t) * 2)}, 2)[${r.between(0, 1)}]`,
    (t) => {
      const [begin, size] = [t.row.shape.map(() => 0), t.row.shape.map(() => -1)];
      return keeps`tf.slice(${t.spliced(0, 1, rows(t) + 1)}, ${[1, ...begin]}, ${[rows(t), ...size]})`;
    },
  ),
  ...giving(
    (t) => t.isNumber && t.rank > 0,
    (t) => sums`tf.tensor_scatter_nd_add(${t}, [[0], [0]], tf.sign(${t.spliced(0, 1, 2).exact}))`,
    (t) => adds`tf.scatter_nd([[${INDEX} % ${t.size(0)}]], [${t.row}], ${t.shape})`,
  ),
  ...giving(
    (t) => t.isNumber && t.rank < 2,
    (t) => sums`tf.reduce_sum(tf.boolean_mask(${t.spliced(0, 0, 3)}, ${CONDITION.shaped([3])}), 0)`,
  ),
];

export const CREATION = [
  ...giving(
    (t) => t.isNumber,
    (t, r) => keeps`tf.${r.word("zeros ones")}(${t.shape}, ${t.tf})`,
    (t, r) => keeps`tf.fill(${t.shape}, tf.constant(${pythonScalar(t, r)}, ${t.tf}))`,
  ),
  ...giving(
    (t) => t.isInteger || t.isSmooth,
    (t, r) =>
      keeps`tf.random.stateless_uniform(${t.shape}, [${r.between(0, 9)}, ${INDEX}], -3, 4, ${t.tf})`,
  ),
  ...giving(
    (t) => t.isNumber && t.rank > 0,
    (t) => keeps`tf.one_hot(${t.spliced(-1, 1).as("int32")}, ${t.size(-1)}, dtype=${t.tf})`,
  ),
  ...giving(
    (t) => t.isNumber && t.rank === 1,
    (t) => within(largest(t.size(0)))`tf.cast(tf.range(${t.size(0)}), ${t.tf})`,
  ),
  ...giving(
    (t) => t.dtype === "bool" && t.rank > 0,
    (t) => hidingShape(keeps`tf.sequence_mask(${t.spliced(-1, 1).as("int32")}, ${t.size(-1)})`),
  ),
  ...giving(
    (t) => t.dtype === "int32" && t.rank === 0,
    (_, r) => within(27)`tf.${r.word("size rank")}(${fixedType(r)})`,
    (t, r) => keeps`tf.shape(tf.where(${CONDITION.shaped([3, fixedSize(r)])}), ${t.tf})[0]`,
    (t) => keeps`tf.size(tf.unique(${t.shaped([3])}).y)`,
  ),
];
