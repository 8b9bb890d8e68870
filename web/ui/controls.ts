// Small templates that all views share. Their styles are in styles.ts.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type IconName, icon } from "./icons.js";
import { styleMap } from "./style-map.js";

export type Tone = "first" | "hit" | "retrace" | "relaxed" | "error" | "neutral";

export const badge = (tone: Tone, word: string): TemplateResult =>
  html`<span class="badge ${tone}">${word}</span>`;

/** One sentence on what would fill a panel. */
export const emptyState = (sentence: string): TemplateResult =>
  html`<p class="empty">${prose(sentence)}</p>`;

/** Text in which backticks mark code. Nothing else in it has a meaning. */
export function prose(text: string): (string | TemplateResult)[] {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
}

export const fieldValue = (event: Event): string => (event.target as HTMLInputElement).value;

export function iconButton(name: IconName, label: string, act: () => void, disabled = false) {
  return html`<button type="button" class="quiet" aria-label=${label} title=${label}
    ?disabled=${disabled} @click=${act}>${icon(name)}</button>`;
}

export function toggle(
  label: string | TemplateResult,
  on: boolean,
  set: (on: boolean) => void,
  disabled = false,
): TemplateResult {
  const change = (event: Event) => set((event.target as HTMLInputElement).checked);
  return html`<label class="switch">
    <input type="checkbox" role="switch" .checked=${live(on)} ?disabled=${disabled}
      @change=${change} />${label}
  </label>`;
}

/** Values with the text that stands for each. */
export type Choices<T> = readonly (readonly [value: T, text: string])[];

export function picker<T>(label: string, choices: Choices<T>, chosen: T, set: (value: T) => void) {
  const change = (event: Event) => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) set(choice[0]);
  };
  return html`<select aria-label=${label} @change=${change}>
    ${choices.map(
      ([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
}

export function segments<T>(label: string, choices: Choices<T>, chosen: T, set: (to: T) => void) {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map(
      ([value, text]) =>
        html`<button aria-pressed=${value === chosen} @click=${() => set(value)}>${text}</button>`,
    )}
  </div>`;
}

/** A bar that fills `share` of its width. The figure itself must stand beside it. */
export const meter = (tone: Tone, share: number): TemplateResult =>
  html`<div class="meter ${tone}"><div style=${styleMap({ width: `${100 * share}%` })}></div></div>`;
