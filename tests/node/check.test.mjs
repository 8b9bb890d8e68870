import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, node } from "../support/cli.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { STALE_GLOBAL, THREE_LENGTHS } from "../support/programs.mjs";

/**
 * @param {Record<string, string>} files
 * @param {string[]} flags
 */
const check = (files, ...flags) =>
  node([cli, "check", ...flags, ...Object.keys(files)], { cwd: temporaryFolder(files) });

const PAGE = `# Sums

~~~python
x = 20
~~~

1. Then:

   \`\`\`py title="sum.py"
   print("first")
   print(x + 1)
   \`\`\`

   \`\`\`text
   first
   21
   \`\`\`

~~~python no-check
not Python at all
~~~

~~~python raises=ZeroDivisionError
x / 0
~~~

Some other text:

~~~text
no output of anything
~~~
`;

/** @param {[source: string, ...outputs: object[]][]} cells */
const notebook = (...cells) =>
  JSON.stringify({
    cells: [
      { cell_type: "markdown", source: "# Title" },
      ...cells.map(([source, ...outputs]) => ({ cell_type: "code", source: [source], outputs })),
    ],
  });

test("the blocks of a page share one program, and pass when their output is current", () => {
  assert.deepEqual(check({ "a.md": PAGE, "b.md": PAGE.replaceAll("\n", "\r\n") }), {
    status: 0,
    stdout: "Checked 6 blocks of Python in 2 files: no problems.\n",
    stderr: "",
  });
});

test("stale output is shown at its own line", () => {
  const { status, stdout } = check({ "a.md": PAGE.replace("21", "22") });
  assert.equal(status, 5);
  assert.match(stdout, /^a\.md:16: The output differs\.\n +expected +22\n +printed +21\n/);
});

test("an exception is shown at its line, and the other files are still checked", () => {
  const files = { "a.md": PAGE.replace("x + 1", "y"), "b.py": "\nimport socket" };
  const { status, stdout } = check(files);
  assert.equal(status, 1);
  assert.match(stdout, /^a\.md:11: NameError: .*^b\.py:2: Not supported: .*2 problems/ms);
});

test("a block that should raise must do so", () => {
  const { stdout } = check({ "a.md": PAGE.replace("x / 0", "x / 1") });
  assert.match(stdout, /^a\.md:24: This should raise ZeroDivisionError/);
});

test("a notebook's cells are held to their saved output and errors", () => {
  const printed = { name: "stdout", text: ["1\n"] };
  const logged = { name: "stderr", text: "This binary is optimized\n" };
  const good = notebook(
    ["%load_ext x\nprint(1)", logged, printed],
    ["[][0]", { ename: "IndexError" }],
  );
  assert.equal(check({ "n.ipynb": good }).status, 0);
  const { stdout } = check({ "n.ipynb": notebook(["print(2)", printed], ["\n[][0]"]) });
  assert.match(stdout, /^n\.ipynb:cell 2:1: The output differs.*^n\.ipynb:cell 3:2: IndexError/ms);
});

test("--max-traces explains the retraces, at the lines of the page", () => {
  const files = { "a.md": `Text\n\n~~~python\n${THREE_LENGTHS}~~~` };
  assert.equal(check(files, "--max-traces=3").status, 0);
  const { status, stdout } = check(files, "--max-traces=2");
  assert.equal(status, 5);
  assert.match(stdout, /^a\.md:\d: double has 3 traces, over 2\..*made at a\.md:11.* -> /s);
});

test("findings fail a file only when asked to", () => {
  assert.equal(check({ "a.py": STALE_GLOBAL }).status, 0);
  const { status, stdout } = check({ "a.py": STALE_GLOBAL }, "--fail-on-findings");
  assert.equal(status, 5);
  assert.match(stdout, /^a\.py:\d: stale-value: /);
});

test("a file of no known kind is a usage error", () => {
  for (const name of ["a.rst", "a.ipynb"]) {
    const { status, stderr } = check({ [name]: "{}" });
    assert.equal(status, 2);
    assert.match(stderr, /^tracelab: Cannot check a\./);
  }
});
