// `for` and `while`, over what Python iterates and over what a graph does.
import { condition, expression, SMALL, shrunk } from "../expressions.mjs";
import { BATCH, fixedSize } from "../types.mjs";
import { jump } from "./branches.mjs";
import { define, indented } from "./lines.mjs";

/** @import { Scope } from "../scope.mjs" */
/** @import { Block, Statement, Statements } from "./block.mjs" */

/**
 * @param {Scope} scope
 * @param {Scope["loop"]} loop
 * @param {string[]} counts
 */
const inside = (scope, loop, ...counts) =>
  scope.inner({ loop, isGuarded: false, counts: [...scope.counts, ...counts] });

/**
 * @param {Scope} scope
 * @param {Block} block
 */
function body(scope, block) {
  if (scope.random.chance(0.6)) return indented(...block(scope));
  return indented(...block(scope, 0, 1), ...jump(scope), ...block(scope, 1, 1));
}

/** @type {Statement} */
function overRange(scope, block) {
  const { random } = scope;
  const index = scope.draft.name("i");
  const end = random.pick([...scope.counts, "2", "3", BATCH]);
  const [range, loop] = random.pick([
    [`tf.range(${end})`, "graph"],
    [`tf.range(${end}, 0, -2)`, "graph"],
    [`range(${end === "3" ? 2 : end})`, "python"],
  ]);
  return [`for ${index} in ${range}:`, ...body(inside(scope, loop, index), block)];
}

/** @type {Statement} */
function overRows(scope, block) {
  const { random } = scope;
  const tables = scope.tensors.filter(({ type }) => type.rank > 0);
  const table = random.pick(tables);
  const code = scope.draft.name("row");
  const isDataset = !scope.isOnTape && !scope.loop && random.chance(0.15);
  const inner = inside(scope, "graph");
  inner.add({ ...table, code, type: table.type.row });
  if (!isDataset) return [`for ${code} in ${table.code}:`, ...body(inner, block)];
  inner.result = undefined;
  scope.draft.leavesGraph = true;
  const rows = `tf.data.Dataset.from_tensor_slices(${table.code})${random.word(".take(2) .skip(1) .repeat(1)")}`;
  return [`for ${code} in ${rows}:`, ...body(inner, block)];
}

/** @type {Statement} */
function overList(scope, block) {
  const [index, code, type] = [scope.draft.name("i"), scope.draft.name("item"), scope.someType()];
  const item = () => shrunk(expression(scope, type, 0), scope.random).code;
  const inner = inside(scope, "python", index);
  inner.add({ code, type, bound: SMALL, hidesShape: true });
  return [`for ${index}, ${code} in enumerate([${item()}, ${item()}]):`, ...body(inner, block)];
}

/** @type {Statement} */
function whileLoop(scope, block) {
  const { random } = scope;
  const count = scope.draft.name("i");
  const [start, loop] = random.pick([
    ["tf.constant(0)", "graph"],
    ["tf.constant(1)", "graph"],
    ["0", "python"],
  ]);
  const end = loop === "graph" ? random.pick([...scope.counts, "3"]) : "2";
  const also = loop === "graph" && random.chance(0.3) ? ` and ${condition(scope).code}` : "";
  const options =
    loop === "graph" && random.chance(0.1)
      ? ["tf.autograph.experimental.set_loop_options(maximum_iterations=5)"]
      : [];
  const lines = [
    `${count} = ${start}`,
    `while ${count} < ${end}${also}:`,
    ...indented(...options, `${count} += 1`),
    ...body(inside(scope, loop, count), block),
  ];
  scope.counts = [...scope.counts, count];
  return lines;
}

/** @type {Statement} */
function fillTensorArray(scope, block) {
  const { random } = scope;
  const type = scope.someType();
  if (type.rank > 2) return undefined;
  const [array, index] = [scope.draft.name("array"), scope.draft.name("i")];
  const size = random.chance(0.3) ? BATCH : fixedSize(random);
  // No jump may leave an element unwritten.
  const inner = scope.inner({
    loop: undefined,
    result: undefined,
    counts: [...scope.counts, index],
  });
  const before = block(inner, 0, 1);
  const element = expression(inner, type);
  const stacked = { ...element, code: `${array}.stack()`, type: type.spliced(0, 0, size) };
  return [
    `${array} = tf.TensorArray(${type.tf}, ${random.pick([`size=${size}`, "size=0, dynamic_size=True"])})`,
    `for ${index} in tf.range(${size}):`,
    ...indented(...before, `${array} = ${array}.write(${index}, ${element.code})`),
    define(scope, { ...stacked, hidesShape: true }),
  ];
}

/** @type {Statements} */
export const LOOPS = [
  [6, overRange],
  [3, overRows],
  [2, overList],
  [4, whileLoop],
  [3, fillTensorArray],
];
