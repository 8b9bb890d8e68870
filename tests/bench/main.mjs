// npm run bench: prints the tables of docs/performance.md, which has the method.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { Failure, main } from "../../scripts/lib/failure.mjs";
import { cores, python } from "./processes.mjs";
import { Results } from "./results.mjs";
import { SECTIONS } from "./sections.mjs";
import { recordChecksums, TWO_BRANCHES, WORKLOADS } from "./workloads.mjs";

const USAGE = `Usage: npm run bench -- [SECTION...] [--only WORKLOAD]... [--threads N] [--rounds N] [--alone]
       npm run bench -- --record [--only WORKLOAD]...
Sections: ${Object.keys(SECTIONS).join(", ")}
Workloads: ${WORKLOADS.join(", ")}`;

/** @param {string} reason */
const misuse = (reason) => new Failure(`${reason}\n\n${USAGE}`);

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        only: { type: "string", multiple: true },
        threads: { type: "string", default: "1" },
        rounds: { type: "string", default: "3" },
        alone: { type: "boolean", default: false },
        record: { type: "boolean" },
        help: { type: "boolean" },
      },
    });
  } catch (error) {
    throw misuse(error instanceof Error ? error.message : String(error));
  }
}

/**
 * @param {string} option
 * @param {string} text
 */
function countOf(option, text) {
  if (!/^[1-9]\d*$/.test(text)) throw misuse(`${option} takes a positive integer, not "${text}".`);
  return Number(text);
}

await main(async () => {
  const { values, positionals } = readArguments();
  if (values.help) return console.log(USAGE);
  const stranger =
    values.only?.find((name) => !WORKLOADS.includes(name)) ??
    positionals.find((name) => !Object.hasOwn(SECTIONS, name));
  if (stranger !== undefined) throw misuse(`There is no "${stranger}" to measure.`);
  if (values.record) {
    if (!python) throw misuse("--record needs $TRACELAB_PYTHON, a Python with TensorFlow.");
    return recordChecksums(values.only ?? [...WORKLOADS, TWO_BRANCHES]);
  }
  const options = {
    workloads: values.only ?? WORKLOADS,
    threads: countOf("--threads", values.threads),
    rounds: countOf("--rounds", values.rounds),
    alone: values.alone,
  };
  const usual = values.only ? ["peers"] : Object.keys(SECTIONS);
  const chosen = positionals.length > 0 ? positionals : usual;

  if (cores.length === 0) console.error("Without taskset, engines are not held to their cores.");
  console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.version}\n`);
  const results = new Results();
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (!chosen.includes(name)) continue;
    for (const text of await section(results, options)) if (text) console.log(`${text}\n`);
  }
  if (results.failures.length > 0) throw new Failure(`Failed:\n${results.failures.join("\n")}`);
});
