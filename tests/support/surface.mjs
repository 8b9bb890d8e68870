// All that programs and pages can be written against, with one fact to a line.
import { filesIn, readText } from "../../scripts/lib/project.mjs";
import { tracelab } from "./cli.mjs";

/** @param {string} text */
const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");

/** @param {string} text */
const squeezed = (text) => text.replace(/\s+/g, " ").trim();

/** The entry points, and the files that they export from, each with a test of its public names. */
function typeFiles() {
  const files = new Map([
    ["browser", /^/],
    ["testing", /^/],
  ]);
  for (const file of files.keys()) {
    const text = readText(`dist/types/${file}.d.ts`);
    for (const [, from = ""] of text.matchAll(/^export .* from "\.\/(.*)\.js"/gm)) {
      const lists = text.match(RegExp(`(?<=\\{).*(?=\\} from "./${from}.js")`, "g"));
      files.set(from, lists ? RegExp(`^(${lists.join().match(/\w+/g)?.join("|")})$`) : /^/);
    }
  }
  return [...files];
}

/** A member's line begins with its owner's name. */
function types() {
  return typeFiles().flatMap(([file, isPublic]) => {
    let owner = "";
    return withoutComments(readText(`dist/types/${file}.d.ts`))
      .split("\n")
      .filter((line) => /\w/.test(line) && !/^import |#private| from "/.test(line))
      .flatMap((line) => {
        const isMember = !/^\w/.test(line);
        if (!isMember)
          owner = /(?:interface|class|type|const|function) (\w+)/.exec(line)?.[1] ?? "";
        return isPublic.test(owner) ? [`js: ${isMember ? `${owner} ` : ""}${squeezed(line)}`] : [];
      });
  });
}

function commandLine() {
  return tracelab(["--help"])
    .stdout.split("\n\n")
    .flatMap((section) => {
      const commands = /^Options of (.*):/.exec(section)?.[1]?.split(/, | and /) ?? [];
      const flags = section.match(/--[\w-]+/g) ?? [];
      return commands.flatMap((command) => flags.map((flag) => `cli: ${command} ${flag}`));
    });
}

function elements() {
  const source = filesIn("web/embed", /\.ts$/).map(readText).join("\n");
  const [, settings = ""] = /SETTING_NAMES = \[([^\]]*)/.exec(source) ?? [];
  const [, others = ""] = /observedAttributes = \[([^\]]*)/.exec(source) ?? [];
  return [
    ...[...readText("web/embed/define.ts").matchAll(/define\("(.*?)"/g)].map(
      ([, name]) => `tag ${name}`,
    ),
    ...[...readText("web/embed/announce.ts").matchAll(/"(tracelab-.*?)"/g)].map(
      ([, name]) => `event ${name}`,
    ),
    ...[...(settings + others).matchAll(/"(.*?)"/g)].map(([, name]) => `attribute ${name}`),
    ...[...source.matchAll(/dataset\.(\w+)/g)].map(([, name]) => `script attribute data-${name}`),
  ].map((fact) => `elements: ${fact}`);
}

function cHeader() {
  return filesIn("bindings/c", /c_api\.h$/)
    .flatMap((file) =>
      withoutComments(readText(file))
        .replace(/^#.*/gm, "")
        .split(/;|(?<=\d),/),
    )
    .map((declaration) => `c: ${squeezed(declaration)}`);
}

export function publicSurface() {
  return [...new Set([...types(), ...commandLine(), ...elements(), ...cHeader()])].sort();
}
