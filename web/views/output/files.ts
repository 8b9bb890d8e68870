// The files that a program wrote, to download or, if they are a model, to open.
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Program, WrittenFile } from "tracelab";
import type { Session } from "../../session/session.js";
import { download } from "../../ui/download.js";
import { icon } from "../../ui/icons.js";
import { baseStyles } from "../../ui/styles.js";
import { count, messageOf, number } from "../../ui/text.js";

const MAX_OFFERED_MODELS = 4;
const SAVED_MODEL = /(^|\/)saved_model\.pb(txt)?$/;

function sizeText(bytes: number): string {
  if (bytes < 1000) return count(bytes, "byte");
  return bytes < 1e6 ? `${number(Math.round(bytes / 1000))} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The SavedModels' folders, each with its last slash, and the GraphDefs outside them. */
function modelsAmong(paths: readonly string[]): string[] {
  const folders = paths
    .filter((path) => SAVED_MODEL.test(path))
    .map((path) => path.replace(/[^/]*$/, ""));
  const isGraphDef = (path: string) =>
    /\.pb(txt)?$/.test(path) && !SAVED_MODEL.test(path) && !/(^|\/)fingerprint\.pb$/.test(path);
  return [...new Set(folders), ...paths.filter(isGraphDef)];
}

@customElement("tracelab-files")
export class Files extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex; flex: none; flex-wrap: wrap; gap: 4px 8px; align-items: center;
        padding: 4px 12px; border-top: 1px solid var(--hairline); font-size: var(--small);
      }
      .grow { min-width: max-content; }
      button { max-width: 100%; padding: 0 8px; }
      [role="alert"] { flex-basis: 100%; }
    `,
  ];

  @property({ attribute: false }) program?: Program;
  @property({ attribute: false }) files: readonly WrittenFile[] = [];
  @property({ attribute: false }) showModel: Session["showModel"];
  @state() private problem = "";

  override render(): TemplateResult {
    const paths = this.files.map(({ path }) => path);
    const size = this.files.reduce((sum, file) => sum + file.size, 0);
    const models = this.showModel ? modelsAmong(paths).slice(0, MAX_OFFERED_MODELS) : [];
    return html`
      <span class="grow muted" title=${paths.join("\n")}>Wrote ${count(paths.length, "file")}, ${sizeText(size)}</span>
      ${models.map((place) => this.#openButton(place, paths))}
      <button aria-label="Download the files as a .zip" @click=${() => this.#using(paths, saveZip)}>
        ${icon("download")}.zip
      </button>
      ${this.problem ? html`<p role="alert">${this.problem}</p>` : nothing}
    `;
  }

  #openButton(place: string, paths: readonly string[]): TemplateResult {
    const name = /([^/]+)\/?$/.exec(place)?.[1] ?? "model";
    const isFolder = place === "" || place.endsWith("/");
    const own = isFolder ? paths.filter((path) => path.startsWith(place)) : [place];
    return html`<button @click=${() => this.#using(own, (files) => this.showModel?.(name, files))}>
      <span class="clip">Open <code>${name}</code></span>
    </button>`;
  }

  async #using(paths: readonly string[], use: (files: Map<string, Uint8Array>) => unknown) {
    const { program } = this;
    if (!program) return;
    this.problem = "";
    try {
      const read = async (path: string) => [path, await program.readFile(path)] as const;
      await use(new Map(await Promise.all(paths.map(read))));
    } catch (error) {
      this.problem = `${messageOf(error)} Run the code again.`;
    }
  }
}

async function saveZip(files: Map<string, Uint8Array>): Promise<void> {
  const { zipOf } = await import("./zip.js");
  download("files.zip", zipOf(files), "application/zip");
}
