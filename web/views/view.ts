import { type CSSResultGroup, css, LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { Session } from "../session/session.js";
import { emptyState } from "../ui/controls.js";
import { baseStyles } from "../ui/styles.js";

/** An element that draws a session, and is redrawn whenever that changes. */
export class View extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        position: relative; display: flex; flex-direction: column; min-width: 0; min-height: 0;
        background: var(--surface);
      }
    `,
  ];

  @property({ attribute: false }) session = new Session();
  /** While out of sight, a view neither draws nor asks the engine for anything. */
  @property({ type: Boolean }) paused = false;

  #listening?: Session;
  readonly #redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listen(undefined);
  }

  protected override shouldUpdate(): boolean {
    this.#listen(this.isConnected ? this.session : undefined);
    return !this.paused;
  }

  /** Says what would fill the view, unless a run may be about to. */
  protected empty(sentence: string): TemplateResult {
    return emptyState(this.session.state.running ? "" : sentence);
  }

  #listen(session: Session | undefined): void {
    if (session === this.#listening) return;
    this.#listening?.removeEventListener("change", this.#redraw);
    session?.addEventListener("change", this.#redraw);
    this.#listening = session;
  }
}
