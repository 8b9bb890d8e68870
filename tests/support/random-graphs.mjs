// Writes random tf.functions of the ops that generated code can stand for, and a few that it cannot.

/** @typedef {"float32" | "float64" | "int32" | "int64" | "bool"} DType */
/** @typedef {{ name: string, dtype: DType, shape: number[] }} Value */

/** Every tensor of a graph has one of these shapes, or one that broadcasts to it. */
const SHAPES = [
  ...[[], [1], [3], [4], [7], [16], [33], [101], [1500], [40_003]],
  ...[
    [5, 1],
    [2, 3],
    [9, 8],
    [6, 45],
    [3, 130],
    [67, 259],
    [1, 4099],
    [2, 9001],
    [3001, 10],
  ],
  ...[[2, 3, 5], [4, 1, 37], [11, 13, 70], [2, 3, 2, 9], [0], [3, 0], [0, 5]],
];
const FLOATS = /** @type {const} */ (["float32", "float32", "float32", "float64"]);
const DTYPES = /** @type {const} */ ([...FLOATS, "int32", "int64", "bool"]);

const named = (/** @type {string} */ module, /** @type {string} */ names, arguments_ = "$x") =>
  names.split(" ").map((name) => `tf.${module}.${name}(${arguments_})`);
const gradientOf = (/** @type {string} */ call) => `gradient(lambda x: ${call}, $x, $z)`;

const ARITHMETIC = ["$x + $y", "$x - $y", "$x * $y", "$x * $y", "$x * $c", "$x + $c", "$c - $x"];
const ON_NUMBERS = [
  ...named("math", "abs negative sign square round"),
  ...named("math", "maximum minimum squared_difference", "$x, $y"),
  ...["tf.nn.relu($x)", "tf.nn.relu6($x)", "tf.maximum($x, $c)", "tf.add_n([$x, $z, $x])"],
];
const ON_FLOATS = [
  ...named(
    "math",
    "sqrt rsqrt reciprocal floor ceil exp log tanh erf erfc sigmoid sin log1p softplus",
  ),
  ...named("nn", "elu selu softsign leaky_relu gelu"),
  ...named("math", "divide divide_no_nan multiply_no_nan xdivy floordiv floormod pow", "$x, $y"),
  ...named("math", "sqrt rsqrt reciprocal tanh sigmoid", "x").map(gradientOf),
  ...named("nn", "relu relu6 elu selu softsign leaky_relu", "x").map(gradientOf),
  ...["$x / $c", "$x * $x * $x * $y"],
];
const ON_INTEGERS = [
  ...["$x // 4", "$x % 8", "$x // -3", "$x % 7", "$x % ($y | 1)", "$x // ($y | 1)", "$x ** 3"],
  ...["tf.truncatediv($x, $y | 1)", "tf.truncatemod($x, -1)", "tf.bitwise.invert($x)"],
  ...named("bitwise", "bitwise_and bitwise_xor left_shift right_shift", "$x, $y"),
];
const ON_BOOLS = ["$x & $y", "$x | $y", "~$x", "tf.equal($x, $y)", "tf.not_equal($x, $y)"];
const COMPARISONS = named(
  "math",
  "less less_equal greater greater_equal equal not_equal",
  "$x, $y",
);
const FLOAT_TESTS = named("math", "is_nan is_inf is_finite");
const FLOAT_CONSTANTS = ["0.5", "-1.25", "3.0", "1e-20", "1e-37", "1e30", "0.044715", "0.0"];

/** Defines `noise(dtype, shape, seed, rate)`, where about one element in `rate` is an odd one. */
export const PRELUDE = `import tensorflow as tf
INF = float("inf")
ODD = {
    "float32": [0.0, -0.0, INF - INF, INF, -INF, 1e-39, -2e-38, 3e-20, -1e-12, 3e38, 2.0**31, -95.0],
    "float64": [0.0, -0.0, INF - INF, INF, -INF, 1e-310, -3e-308, 1e-160, 1e-40, 1e300, 2.0**63, 0.5],
    "int32": [0, -1, 1, 2**31 - 1, -(2**31), 65536, 31, -32, 2, 16777217, -7, 40],
    "int64": [0, -1, 1, 2**63 - 1, -(2**63), 2**32, 63, -64, 2, 2**53 + 1, -7, 2**31],
}

def noise(dtype, shape, seed, rate):
    if dtype == "bool":
        return noise("int32", shape, seed, rate) > 0
    k = (tf.range(tf.reduce_prod(tf.constant(shape, tf.int32))) + seed) % 32749
    k = k * k % 32749 * k % 32749
    usual = tf.cast(k - 16384, dtype)
    usual = usual / 4099 if "float" in dtype else usual // 64
    odd = tf.gather(tf.constant(ODD[dtype], dtype), k // rate % 12)
    return tf.reshape(tf.where(k % rate == 0, odd, usual), shape)

def gradient(function, x, upstream):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = function(x)
    return tape.gradient(y, x, upstream)

def warm(calls):
    for _ in range(calls):
        f(*arguments)

def after(calls):
    warm(calls - 1)
    for variable, value in variables:
        variable.assign(value + 0)
    results = f(*arguments)
    return [*results, *(variable for variable, _ in variables)]
`;

class GraphWriter {
  /** @type {Value[]} */
  values = [];
  /** @type {Value[]} */
  variables = [];
  /** @type {string[]} */
  lines = [];
  indent = "    ";
  names = 0;

  /** @param {number} seed */
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
    this.shape = this.pick(SHAPES);
  }

  /** @param {number} count */
  below(count) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  /** @template T @param {readonly T[]} items */
  pick(items) {
    return /** @type {T} */ (items[this.below(items.length)]);
  }

  /** One of the latest values that fit, so that chains grow long. @param {(value: Value) => boolean} fits */
  recent(fits = () => true) {
    return this.pick(this.values.filter(fits).slice(-1 - this.below(6)));
  }

  someShape() {
    if (this.below(2) === 0) return this.shape;
    return this.shape.slice(this.below(this.shape.length + 1)).map((n) => (this.below(3) ? n : 1));
  }

  /** @param {string} expression @param {DType} dtype @param {number[][]} shapes which broadcast */
  define(expression, dtype, ...shapes) {
    const rank = Math.max(...shapes.map(({ length }) => length));
    const size = (/** @type {number} */ back) =>
      shapes.map((shape) => shape.at(back) ?? 1).find((n) => n !== 1) ?? 1;
    const shape = Array.from({ length: rank }, (_, axis) => size(axis - rank));
    const value = { name: `v${this.names++}`, dtype, shape };
    this.lines.push(`${this.indent}${value.name} = ${expression}`);
    this.values.push(value);
    return value;
  }

  /** @param {string} template @param {Value} x */
  fill(template, x, dtype = x.dtype) {
    const y = template.includes("$y") ? this.recent((each) => each.dtype === x.dtype) : x;
    const constant = x.dtype.startsWith("float") ? this.pick(FLOAT_CONSTANTS) : this.below(9) - 3;
    const text = template
      .replaceAll("$x", x.name)
      .replaceAll("$y", y.name)
      .replaceAll("$z", this.like(x).name)
      .replaceAll("$c", String(constant));
    return this.define(text, dtype, x.shape, y.shape);
  }

  /** @param {Value} x */
  like(x) {
    return this.recent(({ dtype, shape }) => dtype === x.dtype && `${shape}` === `${x.shape}`);
  }

  /** @param {Value} x */
  reduce(x) {
    const rank = x.shape.length;
    const all = x.shape.map((_, axis) => axis);
    const axes = this.below(8)
      ? all.slice(this.below(4) ? -1 : this.below(rank + 1))
      : all.slice(0, 1);
    const kinds = ["sum", "sum", "max", "min", "prod", ...(x.dtype[0] === "f" ? ["mean"] : [])];
    const call = `tf.reduce_${this.pick(x.dtype === "bool" ? ["all", "any"] : kinds)}(${x.name}, [${axes}]`;
    const shape = x.shape.map((n, axis) => (axes.includes(axis) ? 1 : n));
    const text = this.below(3) ? `${call}, keepdims=True)` : `tf.reshape(${call}), [${shape}])`;
    this.define(text, x.dtype, shape);
  }

  /** Writes a Python function that gives new values like those of `models`. @param {Value[]} models */
  block(models, parameters = "", first = "") {
    const [name, known, indent] = [`block${this.names++}`, this.values.length, this.indent];
    this.lines.push(`${indent}def ${name}(${parameters}):`);
    this.indent += "    ";
    this.values.push(...models);
    this.steps(2 + this.below(5));
    const results = models.map((model) => this.like(model).name);
    this.lines.push(`${this.indent}return [${first}${results}]`);
    this.values.length = known;
    this.indent = indent;
    return name;
  }

  loop() {
    const carried = [...new Set([this.recent(), this.recent(), this.recent()])];
    const names = carried.map(({ name }) => name);
    const body = this.block(carried, `i, ${names}`, "i + 1, ");
    const loop = `tf.while_loop(lambda i, *_: i < ${1 + this.below(5)}, ${body}, [0, ${names}])`;
    this.lines.push(`${this.indent}${body} = ${loop}`);
    for (const [i, x] of carried.entries()) this.define(`${body}[${i + 1}]`, x.dtype, x.shape);
  }

  /** @param {Value} x */
  branch(x) {
    const test = `tf.reduce_any(${this.recent(({ dtype }) => dtype === "bool").name})`;
    const branches = [this.block([x, x]), this.block([x, x])];
    this.lines.push(`${this.indent}chosen = tf.cond(${test}, ${branches})`);
    this.define("chosen[0]", x.dtype, x.shape);
  }

  update() {
    const variable = this.pick(this.variables);
    const method = this.pick(["assign", "assign_add", "assign_sub"]);
    this.lines.push(`${this.indent}${variable.name}.${method}(${this.like(variable).name})`);
    this.define(`${variable.name}.read_value()`, variable.dtype, variable.shape);
  }

  step() {
    const x = this.recent();
    const kind = this.below(40);
    const isFloat = x.dtype.startsWith("float");
    const canNest = this.indent.length < 12;
    if (kind < 5) return this.reduce(x);
    if (kind < 7 && canNest) return this.loop();
    if (kind < 8 && canNest) return this.branch(x);
    if (kind < 10) return this.update();
    if (kind < 13) {
      const dtype = this.pick(DTYPES);
      return this.define(`tf.cast(${x.name}, tf.${dtype})`, dtype, x.shape);
    }
    if (kind < 16) {
      const test = this.recent(({ dtype }) => dtype === "bool");
      const y = this.recent(({ dtype }) => dtype === x.dtype);
      const text = `tf.where(${test.name}, ${x.name}, ${y.name})`;
      return this.define(text, x.dtype, test.shape, x.shape, y.shape);
    }
    if (x.dtype === "bool") return this.fill(this.pick(ON_BOOLS), x);
    if (kind < 18)
      return this.fill(this.pick([...COMPARISONS, ...(isFloat ? FLOAT_TESTS : [])]), x, "bool");
    if (kind < 27) return this.fill(this.pick(ARITHMETIC), x);
    return this.fill(this.pick([...ON_NUMBERS, ...(isFloat ? ON_FLOATS : ON_INTEGERS)]), x);
  }

  /** @param {number} count */
  steps(count) {
    for (let i = 0; i < count; ++i) this.step();
  }
}

/**
 * Source that follows PRELUDE, after which `after(calls)` gives the results of the last call.
 * @param {number} seed
 */
export function randomGraph(seed) {
  const writer = new GraphWriter(seed);
  const rate = writer.pick([3, 40, 5000]);
  const noise = (/** @type {Value} */ { dtype, shape }) =>
    `noise("${dtype}", [${shape}], ${writer.below(30_000)}, ${rate})`;
  /** @type {DType[]} */
  const dtypes = ["bool", writer.pick(DTYPES), writer.pick(FLOATS), "float32", "float32"];
  writer.values = dtypes.map((dtype, i) => ({
    name: `a${i}`,
    dtype,
    shape: i === 4 ? writer.shape : writer.someShape(),
  }));
  const inputs = [...writer.values];
  writer.variables = inputs.slice(2).map((input, i) => ({ ...input, name: `w${i}` }));
  writer.steps(6 + writer.below(20));
  const results = writer.values
    .slice(inputs.length)
    .filter((_, i, all) => i > all.length - 3 || !writer.below(3));
  const source = [
    `variables = [(tf.Variable(x), x) for x in [${writer.variables.map(noise)}]]`,
    `${writer.variables.map(({ name }) => name)} = (variable for variable, _ in variables)`,
    `arguments = [${inputs.map(noise)}]`,
    "@tf.function(autograph=False)",
    `def f(${inputs.map(({ name }) => name)}):`,
    ...writer.lines,
    `    return [${results.map(({ name }) => name)}]`,
  ];
  return { source: source.join("\n"), elements: writer.shape.reduce((a, b) => a * b, 1) };
}
