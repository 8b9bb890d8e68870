// Arithmetic, comparisons, logic and casts.
import { pythonScalar } from "../literals.mjs";
import { numberDType } from "../types.mjs";
import { adds, giving, grows, keeps, large, multiplies, narrower, within } from "./recipe.mjs";

const squares = grows(([a = 1]) => a * a);

export const ARITHMETIC = [
  ...giving(
    (t) => t.isNumber,
    (t, r) => adds`(${t} ${r.word("+ -")} ${narrower(t, r)})`,
    (t, r) => adds`(${narrower(t, r)} ${r.word("+ -")} ${t})`,
    (t, r) => adds`(${t} ${r.word("+ -")} ${pythonScalar(t, r)})`,
    (t, r) => adds`(${pythonScalar(t, r)} ${r.word("+ -")} ${t})`,
    (t, r) => multiplies`(${t} * ${narrower(t, r)})`,
    (t, r) => multiplies`(${pythonScalar(t, r)} * ${t})`,
    (t, r) => keeps`(${t} ${r.pick(["* 1", "+ 0", "- 0", "* 0", "* -1", "** 1"])})`,
    (t, r) => adds`tf.${r.word("add subtract")}(${t}, ${narrower(t, r)})`,
    (t) => adds`tf.add_n([${t}, ${t}, ${t}])`,
    (t) => keeps`(-${t})`,
    (t) => squares`(${t} ** 2)`,
    (t) => squares`tf.square(${t})`,
    (t, r) => large`tf.math.squared_difference(${t}, ${narrower(t, r)})`,
    (t, r) => keeps`tf.${r.word("identity stop_gradient zeros_like ones_like")}(${t})`,
    (t, r) => keeps`tf.where(${narrower(t, r).as("bool")}, ${t}, ${narrower(t, r)})`,
    (t, r) => keeps`tf.cast(${t.as(t.isSmooth ? "float32" : numberDType(r))}, ${t.tf})`,
  ),
  ...giving(
    (t) => t.isExact,
    (t, r) => keeps`${r.word("abs tf.abs tf.sign tf.nn.relu")}(${t})`,
    (t, r) => keeps`tf.${r.word("maximum minimum")}(${t}, ${narrower(t, r)})`,
    (t, r) => keeps`tf.clip_by_value(${t}, ${r.between(-3, 0)}, ${r.between(0, 4)})`,
    (t, r) => keeps`(${t} ${r.word("// %")} ${r.word("2 4 -2")})`,
    (t, r) => keeps`(${t} % (tf.abs(${narrower(t, r)}) + 1))`,
    (t) => keeps`tf.cast(${t.as("bool")}, ${t.tf})`,
  ),
  ...giving(
    (t) => t.isExact && t.isFloat,
    (t, r) => keeps`tf.${r.word("round floor math.ceil math.rint")}(${t} / ${r.word("2 4")})`,
    (t) => keeps`tf.nn.relu6(${t})`,
    (t, r) => adds`tf.cast(tf.cast(${t}, tf.half) ${r.word("+ -")} 3, ${t.tf})`,
  ),
  ...giving(
    (t) => t.isInteger,
    (t, r) => adds`tf.bitwise.bitwise_${r.word("and or xor")}(${t}, ${narrower(t, r)})`,
    (t, r) => multiplies`tf.bitwise.${r.word("left right")}_shift(${t}, ${r.between(0, 2)})`,
    (t, r) => keeps`tf.truncate${r.word("div mod")}(${t}, ${r.word("3 -2")})`,
    (t, r) => keeps`(${t} // (-1 - tf.abs(${narrower(t, r)})))`,
    (t) => keeps`tf.cast(${t.as("float32")} / 4, ${t.tf})`,
    (t, r) => large`tf.cast(tf.cast(${t}, tf.${r.word("int8 uint8 int16")}) * 50, ${t.tf})`,
  ),
];

export const SMOOTH = giving(
  (t) => t.isSmooth,
  (t, r) => within(2)`tf.${r.word("tanh sigmoid sin cos atan math.erf")}(${t})`,
  (t, r) => adds`tf.${r.word("asinh math.softplus math.log_sigmoid")}(${t})`,
  (t, r) => adds`tf.nn.${r.word("gelu silu softsign elu")}(${t})`,
  (t, r) => multiplies`tf.nn.${r.word("selu leaky_relu")}(${t.exact})`,
  (t, r) => within(4)`tf.${r.word("exp math.expm1 sinh cosh tan")}(tf.sin(${t}))`,
  (t, r) => within(2)`tf.${r.word("asin atanh")}(tf.cos(${t}) / 2)`,
  (t, r) => adds`tf.math.${r.word("sqrt rsqrt log log1p reciprocal")}(1 + tf.square(${t}))`,
  (t, r) => keeps`(${t} / (1 + ${narrower(t, r)} ** 2))`,
  (t, r) => keeps`(${t} / ${r.word("1 2 3.0 -10")})`,
  (t, r) => within(8)`((1 + tf.sigmoid(${t})) ** ${r.word("0.5 -1 3 -0.5 1.7")})`,
  (t, r) => keeps`tf.math.divide_no_nan(${t}, ${narrower(t, r).exact})`,
  (t, r) => keeps`tf.cast(${t.as("int32")} / ${r.word("2 3")}, ${t.tf})`,
);

export const LOGIC = giving(
  (t) => t.dtype === "bool",
  (t, r) => {
    const operand = t.as(numberDType(r));
    return keeps`(${operand} ${r.word("< <= > >= == !=")} ${narrower(operand, r)})`;
  },
  (t, r) => keeps`(${t.as(numberDType(r))} ${r.word("< <= > >= == !=")} ${r.between(-1, 2)})`,
  (t, r) => keeps`(${t.as(numberDType(r))} % 2 == ${r.between(0, 1)})`,
  (t, r) => keeps`(${t} ${r.word("& | ^")} ${narrower(t, r)})`,
  (t, r) => keeps`${r.word("~ tf.logical_not")}(${t.as(numberDType(r))} > 0)`,
  (t, r) => keeps`tf.cast(${t.as(numberDType(r))}, tf.bool)`,
  (t, r) => keeps`tf.math.is_${r.word("nan inf finite")}(tf.math.log(${t.as("float32")}))`,
);
