// Generated programs run on Tracelab, as the cells of one live program: loading the library anew
// would take longer than most of them do.
import { entriesOf } from "./outputs.mjs";

/** @import { Engine, ProgramOptions } from "tracelab" */
/** @typedef {{ entries: string[], refusal: string | undefined }} Outcome */

/**
 * @param {Engine} engine
 * @param {string[]} sources
 * @param {ProgramOptions} [options]
 */
export async function runAll(engine, sources, options) {
  const program = await engine.createProgram(options);
  /** @type {Outcome[]} */
  const outcomes = [];
  for (const source of sources) {
    let text = "";
    const { failure } = await program.run(source, {
      onOutput(piece) {
        text += piece.text;
      },
    });
    outcomes.push({
      entries: entriesOf(failure ? `${text}! uncaught ${failure.type}\n` : text),
      refusal: failure?.kind === "unsupported" ? failure.message : undefined,
    });
  }
  await program.dispose();
  return outcomes;
}
