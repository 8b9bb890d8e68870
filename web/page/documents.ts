// Which program is open, and how that is kept in the address and in the browser's storage.
// Lessons and links are never changed: the first edit of one starts a new draft.
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { fromFragment, isLink } from "../session/link.js";
import type { Session } from "../session/session.js";
import { emptySetup, type Setup } from "../session/setup.js";
import { messageOf } from "../ui/text.js";
import { type Draft, deleteDraft, listDrafts, newDraftId, readDraft, saveDraft } from "./drafts.js";
import { findLesson, LESSONS, type Lesson } from "./lessons.js";

export class Documents implements ReactiveController {
  /** Stays while a draft that began as the lesson is open. */
  lesson?: Lesson;
  draftId?: string;
  drafts: readonly Draft[] = listDrafts();

  readonly #host: ReactiveControllerHost;
  readonly #session: Session;
  readonly #warn: (message: string) => void;
  /** As it was opened, or last saved. */
  #kept?: Setup;
  #connection?: AbortController;

  constructor(host: ReactiveControllerHost, session: Session, warn: (message: string) => void) {
    this.#host = host;
    this.#session = session;
    this.#warn = warn;
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    addEventListener("hashchange", () => this.#openAddress(), { signal });
    addEventListener("storage", () => this.#onOtherTab(), { signal });
    this.#session.addEventListener("change", () => this.#keep(), { signal });
    void this.#openAddress();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  /** `fragment` is `lesson=ID` or `draft=ID`. */
  go(fragment: string): void {
    if (location.hash !== `#${fragment}`) history.pushState(null, "", `#${fragment}`);
    void this.#openAddress();
  }

  create(code: string): void {
    history.pushState(null, "", location.href);
    this.#open({ ...emptySetup, code });
    this.#save();
  }

  deleteOpenDraft(): void {
    if (this.draftId !== undefined) deleteDraft(this.draftId);
    this.drafts = listDrafts();
    history.replaceState(null, "", this.lesson ? `#lesson=${this.lesson.id}` : "#");
    this.#kept = undefined;
    void this.#openAddress();
  }

  async #openAddress(): Promise<void> {
    const fragment = location.hash.slice(1);
    const [kind, id = ""] = fragment.split("=");
    const lesson = kind === "lesson" ? findLesson(id) : undefined;
    const draft = kind === "draft" ? readDraft(id) : undefined;
    if (lesson) return this.#open(lesson.setup, lesson);
    if (draft) return this.#openDraft(draft);
    if (isLink(fragment)) {
      try {
        return this.#open(await fromFragment(fragment));
      } catch (error) {
        this.#warn(`${messageOf(error)} Your own work is as you left it.`);
      }
    } else if (kind === "draft") {
      this.#warn("That draft is not in this browser. To pass a program on, use Share.");
    } else if (fragment) {
      this.#warn("This link is damaged: it names nothing that is here.");
    }
    if (fragment && this.#kept) return this.#restoreAddress();
    const [latest] = listDrafts();
    if (latest) this.#openDraft(latest);
    else this.#open(LESSONS[0]?.setup ?? emptySetup, LESSONS[0]);
    if (fragment || latest) this.#restoreAddress();
  }

  #restoreAddress(): void {
    const lesson = this.lesson ? `lesson=${this.lesson.id}` : "";
    const hash = `#${this.draftId ? `draft=${this.draftId}` : lesson}`;
    if (hash !== location.hash) history.replaceState(null, "", hash);
  }

  #openDraft(draft: Draft): void {
    this.#open(draft.setup, findLesson(draft.lesson), draft.id);
  }

  #open(setup: Setup, lesson?: Lesson, draftId?: string): void {
    this.lesson = lesson;
    this.draftId = draftId;
    this.#kept = setup;
    // A budget is raised for one program, and not for the next link.
    this.#session.budgets = {};
    void this.#session.open(setup);
    this.#host.requestUpdate();
  }

  #keep(): void {
    const { setup } = this.#session.state;
    if (!this.#kept || setup === this.#kept) return;
    if (this.draftId === undefined && setup.code === this.#kept.code) return;

    this.#save();
  }

  #save(): void {
    this.draftId ??= newDraftId();
    // The address may still be a link's, which a reload would open in place of these edits.
    this.#restoreAddress();
    const { setup } = this.#session.state;
    const draft = { id: this.draftId, setup, lesson: this.lesson?.id };
    this.#kept = setup;
    if (!saveDraft(draft)) {
      this.#warn("This browser will not keep your draft. Save it as a file, or use Share.");
    }
    const others = this.drafts.filter(({ id }) => id !== draft.id);
    this.drafts = [{ ...draft, savedAt: Date.now() }, ...others];
    this.#host.requestUpdate();
  }

  /** If another tab has changed the open draft, what is typed here next becomes a new one. */
  #onOtherTab(): void {
    this.drafts = listDrafts();
    const stored = this.drafts.find(({ id }) => id === this.draftId);
    if (stored?.setup.code !== this.#kept?.code) this.draftId = undefined;
    this.#host.requestUpdate();
  }
}
