// A lesson's words, above the panes: the idea, a thing to try, and what to notice.
import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { prose } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { baseStyles } from "../ui/styles.js";
import type { Lesson } from "./lessons.js";

@customElement("tracelab-lesson")
export class LessonBand extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: block; flex: none; border-bottom: 1px solid var(--hairline); background: var(--sunken); }
      
      summary { display: flex; align-items: center; justify-content: space-between; padding: 8px 12px; cursor: pointer; list-style: none; }
      summary .icon { margin: 2px 0; color: var(--muted); }
      details[open] summary .icon { rotate: 180deg; }
      .parts { display: grid; grid-template-columns: 34% 30% 1fr; padding-bottom: 12px; }
      .parts > * { padding: 0 24px 0 12px; }
      .parts h3 { color: var(--accent); }
      code { font-size: 13px; }
      @media (min-width: 800px) {
        
        details[open] summary { padding-bottom: 0; }
        .parts h3 { margin-top: -20px; pointer-events: none; }
      }
      @media (max-width: 799px) {
        summary { min-height: 44px; }
        .parts { display: block; padding-bottom: 8px; }
        .parts > * { padding: 0 12px 4px; }
        .parts h3, .parts div p { display: inline; }
      }
    `,
  ];

  @property({ attribute: false }) lesson?: Lesson;

  override render() {
    const { lesson } = this;
    if (!lesson) return nothing;
    return keyed(
      lesson,
      html`<details open>
        <summary><h2>${lesson.title}</h2>${icon("down")}</summary>
        <div class="parts">
          <p>${prose(lesson.idea)}</p>
          <div><h3>Try</h3> <p>${prose(lesson.try)}</p></div>
          <div><h3>Notice</h3> <p>${prose(lesson.notice)}</p></div>
        </div>
      </details>`,
    );
  }
}
