// npm run differential -- [COUNT] [FIRST_SEED]: what Tracelab prints for generated programs, against
// what TensorFlow does.
import { load } from "tracelab";
import { Failure, main } from "../../scripts/lib/failure.mjs";
import { generate } from "./generator/program.mjs";
import { LISTED_DIFFERENCES } from "./listed.mjs";
import { entriesOf, firstDifference } from "./outputs.mjs";
import { answersFor, CRASHED, pathOf } from "./tensorflow.mjs";
import { runAll } from "./tracelab.mjs";

/** A live program's report grows with each cell. */
const CELLS_PER_PROGRAM = 50;

/**
 * @param {string} source
 * @param {import("./tracelab.mjs").Outcome} outcome
 * @param {string} answer
 * @returns {{ verdict: string, detail?: string }}
 */
function judge(source, { entries, refusal }, answer) {
  if (refusal) return { verdict: "refused", detail: refusal };
  if (answer === CRASHED) return { verdict: "crashed TensorFlow", detail: "" };
  const expected = entriesOf(answer);
  const difference = firstDifference(entries, expected);
  if (!difference) return { verdict: "the same" };
  const listed = LISTED_DIFFERENCES.find(
    ({ appliesTo, without }) =>
      appliesTo.test(source) && !firstDifference(without(entries), without(expected)),
  );
  if (listed) return { verdict: `listed: ${listed.subject}` };
  const { actual, expected: wanted } = difference;
  return { verdict: "different", detail: `\n  Tracelab:   ${actual}\n  TensorFlow: ${wanted}` };
}

await main(async () => {
  const [count = 5000, first = 1] = process.argv.slice(2).map(Number);
  if (!(Number.isInteger(first) && Number.isInteger(count) && count > 0)) {
    throw new Failure("Usage: npm run differential -- [COUNT] [FIRST_SEED]");
  }
  const sources = Array.from({ length: count }, (_, index) => generate(first + index).source);
  const answers = answersFor(sources);
  const engine = await load();

  /** @type {Record<string, number>} */
  const tally = {};
  for (let start = 0; start < count; start += CELLS_PER_PROGRAM) {
    const outcomes = await runAll(engine, sources.slice(start, start + CELLS_PER_PROGRAM));
    for (const [offset, outcome] of outcomes.entries()) {
      const index = start + offset;
      const source = sources[index] ?? "";
      const { verdict, detail } = judge(source, outcome, answers[index] ?? "");
      tally[verdict] = (tally[verdict] ?? 0) + 1;
      if (detail === undefined) continue;
      console.log(`seed ${first + index}, ${pathOf(source)}: ${verdict} ${detail}`);
    }
  }
  console.table(tally);
  if (tally.different) throw new Failure(`${tally.different} of ${count} programs differ.`);
});
