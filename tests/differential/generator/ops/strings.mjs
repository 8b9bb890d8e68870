// Ops on strings, whose bound is their length.
import { adds, giving, keeps, narrower, sums, wider, within } from "./recipe.mjs";

export const STRINGS = [
  ...giving(
    (t) => t.dtype === "string",
    (t, r) => within(5)`tf.strings.as_string(${t.as(r.pick(["int32", "int64", "bool"]))})`,
    (t, r) => adds`(${t} + ${narrower(t, r)})`,
    (t) => adds`tf.strings.join([${t}, ${t.scalar}], "_")`,
    (t, r) => keeps`tf.strings.${r.word("upper lower strip")}(${t})`,
    (t, r) => keeps`tf.strings.substr(${t}, 0, ${r.between(0, 3)})`,
    (t) => keeps`tf.where(${t.as("bool")}, ${t}, "no")`,
    (t, r) => {
      const { operand, axis } = wider(t, r);
      return sums`tf.strings.reduce_join(${operand}, ${axis})`;
    },
  ),
  ...giving(
    (t) => t.dtype === "int32",
    (t) => keeps`tf.strings.length(${t.as("string")})`,
  ),
  ...giving(
    (t) => t.isExact,
    (t) => keeps`tf.strings.to_number(tf.as_string(${t.as("int32")}), ${t.tf})`,
  ),
  ...giving(
    (t) => t.dtype === "bool",
    (t, r) => keeps`(${t.as("string")} ${r.word("== !=")} "a")`,
  ),
];
