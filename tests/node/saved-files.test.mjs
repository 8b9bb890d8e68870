// Programs, pages and notebooks, as editors and consoles leave them.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { outputText, run } from "tracelab";
import { tracelab } from "../support/cli.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { ENCODINGS, SAMPLE, SAMPLE_OUTPUT } from "../support/saved-files.mjs";

const TYPINGS = {
  "as it is": SAMPLE,
  "with tabs": SAMPLE.replaceAll("    ", "\t"),
  "with prompts": `${SAMPLE.replace(/^(?=.)(?:(?=( |two))|)/gm, (_, inner) => (inner ? "... " : ">>> "))}é 2\n`,
};

test("a program's bytes give one result, however it was typed and saved", async () => {
  for (const [typing, text] of Object.entries(TYPINGS)) {
    for (const [encoding, save] of Object.entries(ENCODINGS)) {
      const report = await run(save(text));
      assert.equal(
        report.failure?.message ?? outputText(report),
        SAMPLE_OUTPUT,
        `${typing}, ${encoding}`,
      );
    }
  }
});

test("tracelab check reads every form of a program, a page and a notebook", () => {
  const folder = temporaryFolder();
  /** @param {string} text */
  const documents = (text) => ({
    py: text,
    md: `\`\`\`python\n${text}\`\`\`\n\`\`\`output\n${SAMPLE_OUTPUT}\`\`\`\n`,
    ipynb: JSON.stringify(
      {
        cells: [
          { cell_type: "code", source: text, outputs: [{ name: "stdout", text: SAMPLE_OUTPUT }] },
        ],
      },
      null,
      1,
    ),
  });
  /** @type {string[]} */
  const paths = [];
  for (const [extension, text] of Object.values(TYPINGS).flatMap((each) =>
    Object.entries(documents(each)),
  )) {
    for (const save of Object.values(ENCODINGS)) {
      const path = join(folder, `${paths.length}.${extension}`);
      writeFileSync(path, save(text));
      paths.push(path);
    }
  }
  const { stdout } = tracelab(["check", ...paths]);
  assert.equal(
    stdout,
    `Checked ${paths.length} blocks of Python in ${paths.length} files: no problems.\n`,
  );
});

test("tracelab run quotes the line of an error in a UTF-16 file", () => {
  const { stderr } = tracelab(["run", "-"], ENCODINGS["UTF-16 from PowerShell"]("é = 1\né / 0\n"));
  assert.match(stderr, /line 2.*\n {4}é \/ 0\n {4}\^{5}\n/);
});

test("what cannot be read is named, with its line", async () => {
  for (const [source, message] of /** @type {const} */ ([
    ["x = 1\nprint(“a”)", /curly quote/],
    ["x = 1\nprint(‘a’)", /curly quote/],
    ["x = 1\ny =\u00a02", /non-breaking space/],
    ["if True:\n\u00a0\u00a0pass", /non-breaking space/],
  ])) {
    const { failure } = await run(source);
    assert.equal(failure?.span?.line, 2);
    assert.match(failure.message, message);
  }
  await assert.rejects(run(Buffer.from("x = 1\nprint('é')", "latin1")), /line 2 is not UTF-8/);
});
