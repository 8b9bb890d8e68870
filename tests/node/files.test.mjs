// What a program can reach: a memory file system, or the folders that its caller allows.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { load, outputText } from "tracelab";
import { cli, node } from "../support/cli.mjs";
import { temporaryFolder } from "../support/folder.mjs";

const engine = await load();
after(() => engine.dispose());

test("a program reads the files that it is given, and its caller those that it wrote", async () => {
  const files = { "data/name.txt": "größe", "./raw": Uint8Array.of(0, 255) };
  const program = await engine.createProgram({ files });
  const { failure } = await program.run(`import os
os.makedirs("draft")
open("draft/both", "wb").write(open("raw", "rb").read() + open("data/name.txt", "rb").read(2))
open("/tmp/note", "w").close()
open("gone", "w").close()
os.remove("gone")
os.rename("draft", "final")`);
  assert.equal(failure, undefined);
  assert.deepEqual(await program.files(), [
    { path: "final/both", size: 4 },
    { path: "/tmp/note", size: 0 },
  ]);
  assert.deepEqual([...(await program.readFile("final/both"))], [0, 255, 103, 114]);
  await assert.rejects(program.readFile("gone"), /has no file "gone"/);
});

test("by default a program sees neither the machine's files nor another program's", async () => {
  const real = join(temporaryFolder({ real: "" }), "real");
  await engine.run(`open("mine", "w").close()`);
  const report = await engine.run(`import os\nprint(os.listdir(), os.path.exists("${real}"))`);
  assert.equal(outputText(report), "[] False\n");
});

test("the files in memory count together against the allocation budget", async () => {
  const source = `for i in range(100): open(str(i), "wb").write(bytes(100_000))`;
  const { failure } = await engine.run(source, { budgets: { allocationBytes: 1_000_000 } });
  assert.equal(failure?.kind, "budget");
});

test("wrong options are refused, and the engine stays usable", async () => {
  const folder = temporaryFolder();
  /** @type {[any, RegExp][]} */
  const cases = [
    [{ files: { "../up": "" } }, /no plain path/],
    [{ files: { a: 1 } }, /Uint8Array or a string/],
    [{ files: { a: "", "a/b": "" } }, /both a file's and a folder's/],
    [{ files: { a: "" }, folders: [folder] }, /not both/],
    [{ folders: folder }, /array of paths/],
    [{ folders: [join(folder, "missing")] }, /There is no folder/],
  ];
  for (const [options, message] of cases) await assert.rejects(engine.run("", options), message);
  assert.equal(outputText(await engine.run("print(1)")), "1\n");
});

test("no path leaves the allowed folders, by `..` or by a link", async () => {
  const outside = temporaryFolder({ kept: "as it was" });
  const inside = join(outside, "inside");
  mkdirSync(inside);
  mkdirSync(`${inside}-twin`);
  symlinkSync(outside, join(inside, "up"));
  symlinkSync("../new", join(inside, "dangling"));
  symlinkSync("up/inside-twin/../kept", join(inside, "winding"));
  for (const statement of [
    `open("../kept")`,
    `open("${outside}/kept", "w")`,
    `open("../inside-twin/new", "w")`,
    `open("up/kept", "a")`,
    `open("dangling", "w")`,
    `open("winding")`,
    `os.listdir("up")`,
    `os.path.exists("../kept")`,
    `os.makedirs("up/new/deeper")`,
    `os.remove("up/kept")`,
    `os.rename("winding", "../new")`,
  ]) {
    const source = `import os\ntry: ${statement}\nexcept BaseException: pass`;
    const { failure } = await engine.run(source, { folders: [inside] });
    assert.match(failure?.message ?? statement, /leads outside the folders/);
    assert.equal(failure?.span?.line, 2);
  }

  const source = `import os, shutil\nos.mkdir("a")\nos.rename("up", "a/up")\nshutil.rmtree("a")`;
  assert.equal((await engine.run(source, { folders: [inside] })).failure, undefined);
  assert.deepEqual(readdirSync(outside), ["inside", "inside-twin", "kept"]);
  assert.equal(readFileSync(join(outside, "kept"), "utf8"), "as it was");
});

test("real folders behave as Python's do", async () => {
  for (const name of ["files_open_and_os", "files_pathlib_and_glob"]) {
    const read = (ending = "") =>
      readFileSync(`tests/conformance/saving/${name}.${ending}`, "utf8");
    const report = await engine.run(read("py"), { folders: [temporaryFolder()] });
    assert.equal(outputText(report), read("out"));
  }
});

test("the command allows the working and the temporary folder, and no other", () => {
  const [cwd, temporary, other] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  const input = `import tempfile
open("here", "w").close()
tempfile.mkdtemp()
open("${other}/there", "w")`;
  const { status, stderr } = node([cli, "run", "-"], { cwd, input, env: { TMPDIR: temporary } });
  assert.equal(status, 3);
  assert.match(stderr, /leads outside the folders/);
  assert.deepEqual(
    [cwd, temporary, other].map((folder) => readdirSync(folder).length),
    [1, 1, 0],
  );
});
