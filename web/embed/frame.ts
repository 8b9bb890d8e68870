// embed.html, the form for an iframe: settings in the query, and code there or in a shared link.
import { fromFragment } from "../session/link.js";
import { messageOf } from "../ui/text.js";
import { lineCount } from "./geometry.js";
import { Embed } from "./live.js";
import { Placeholder } from "./placeholder.js";
import { setupOf } from "./preset.js";
import { readSettings, readTheme } from "./settings.js";
import { fetchCode } from "./source.js";

const query = new URLSearchParams(location.search);
const attribute = (name: string) => query.get(name);
const settings = readSettings(attribute);

async function readPreset() {
  if (location.hash) return fromFragment(location.hash.slice(1));
  const code = settings.src ? await fetchCode(settings.src) : query.get("code");
  if (code === null) throw new Error("This address holds no code: give it code=… or src=….");
  return setupOf(settings, code);
}

async function createEmbed(): Promise<HTMLElement> {
  const preset = await readPreset();
  const { code } = preset;
  const example = { settings, code, lines: lineCount(code), earlierCells: async () => [] };
  return Object.assign(new Embed(example, preset), { className: "filling" });
}

function explain(error: unknown): HTMLElement {
  const placeholder = new Placeholder({ ...settings, showsCode: false, autorun: false }, "", 0);
  placeholder.showProblem(messageOf(error));
  return placeholder.element;
}

const { style } = document.documentElement;
style.colorScheme = readTheme(attribute) ?? "light dark";
// A narrow iframe is no sign of a phone.
style.setProperty("--narrow-page-control", "28px");
addEventListener("hashchange", () => location.reload());
document.body.append(await createEmbed().catch(explain));
