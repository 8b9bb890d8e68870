// When Tracelab's output counts as the same as TensorFlow's.

const ADDRESS = /0x[0-9a-f]{6,}/g;
/** TensorFlow numbers functions with a counter that the whole process shares. */
const NUMBERED_FUNCTION = /(__(?:inference|forward)_\w*?|\w*(?:true|false|body|cond))_\d+\b/g;
const NUMBER = /(?<![\w.])-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/g;

/**
 * The text without what differs from one run of TensorFlow to the next.
 * @param {string} text
 */
export function masked(text) {
  return text.replace(ADDRESS, "0xADDRESS").replace(NUMBERED_FUNCTION, "$1_N");
}

/**
 * What a case declares in a `# tolerance: 1e-5` line, if it has one.
 * @param {string} source
 */
export function toleranceOf(source) {
  const declared = /^# tolerance: (\S+)/m.exec(source)?.[1];
  return declared === undefined ? undefined : Number(declared);
}

/**
 * Whether the texts differ only in whitespace, and in numbers by a relative or absolute tolerance.
 * @param {string} actual
 * @param {string} expected
 * @param {number} tolerance
 */
export function isClose(actual, expected, tolerance) {
  /** @param {string} text */
  const skeleton = (text) => text.replace(NUMBER, "#").replace(/\s/g, "");
  /** @param {string} text */
  const numbers = (text) => (text.match(NUMBER) ?? []).map(Number);
  const [found, wanted] = [numbers(actual), numbers(expected)];
  return (
    skeleton(actual) === skeleton(expected) &&
    found.length === wanted.length &&
    found.every((a, index) => {
      const b = wanted[index] ?? Number.NaN;
      return Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a), Math.abs(b));
    })
  );
}
