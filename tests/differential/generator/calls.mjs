// The calls that a program makes of its function.
import { ZEROS } from "./statements/gradients.mjs";
import { indented, tracePrint } from "./statements/lines.mjs";
import { LARGEST_BATCH } from "./types.mjs";

/** @import { Parameter } from "./parameters.mjs" */
/** @import { Random } from "./random.mjs" */
/** @import { Scope } from "./scope.mjs" */

/**
 * Runs the lines, and prints the type of what they raise.
 * @param {string[]} lines
 */
export const attempt = (lines, mark = "!") => [
  "try:",
  ...indented(...lines),
  "except Exception as error:",
  ...indented(`print("${mark}", type(error).__name__)`),
];

/**
 * Some by position, the rest by keyword or by default.
 * @param {Parameter[]} parameters
 * @param {string[]} values
 * @param {Random} random
 */
function argumentList(parameters, values, random) {
  const positional = random.chance(0.6) ? parameters.length : random.between(0, parameters.length);
  const keywords = parameters
    .map(({ name, fallback }, index) =>
      fallback && random.chance(0.4) ? "" : `${name}=${values[index]}`,
    )
    .slice(positional)
    .filter(Boolean);
  return [...values.slice(0, positional), ...random.shuffled(keywords)].join(", ");
}

/**
 * @param {string} call
 * @param {Scope} scope of the function
 */
function differentiated(call, scope) {
  const variables = scope.variables.filter(({ type }) => type.isFloat);
  const sources = ["x", ...variables.map(({ code }) => code.replace("self", "model"))];
  return [
    "with tf.GradientTape() as tape:",
    ...indented("tape.watch(x)", `result = tf.nest.flatten(${call})`),
    "targets = [t for t in result if t.dtype.is_floating] + [x]",
    `gradients = tape.gradient(targets, [${sources.join(", ")}], ${ZEROS})`,
    'print(">", result, [tf.convert_to_tensor(g) for g in gradients])',
  ];
}

/**
 * Each call keeps some arguments of the one before, so that there are hits and near misses.
 * @param {string} callee
 * @param {Parameter[]} parameters
 * @param {Scope} scope of the function
 */
export function calls(callee, parameters, scope) {
  const { random } = scope;
  const isDifferentiable = scope.tensors[0]?.type.isFloat && !scope.draft.leavesGraph;
  let batch = 0;
  /** @type {string[]} */
  let values = [];
  return random
    .several(2, 4, (index) => {
      const resizes = index === 0 || random.chance(0.4);
      if (resizes) batch = random.between(1, LARGEST_BATCH);
      values = parameters.map(
        ({ argument }, at) =>
          (!resizes && at > 0 && random.chance(0.7) && values[at]) || argument(batch),
      );
      const given = argumentList(parameters, ["x", ...values.slice(1)], random);
      if (random.chance(0.05)) {
        const concrete = tracePrint(`${callee}.get_concrete_function(${given}).structured_outputs`);
        return [`x = ${values[0]}`, ...attempt([concrete], "#")];
      }
      const call = `${callee}(${given})`;
      const lines =
        isDifferentiable && random.chance(0.06)
          ? differentiated(call, scope)
          : [`print(">", ${call})`];
      return [`x = ${values[0]}`, ...attempt(lines)];
    })
    .flat();
}
