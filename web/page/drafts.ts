// The user's own programs. Each has a key of its own, so nothing that is opened or edited, in this
// tab or another, writes over one.
import { type Setup, toSetup } from "../session/setup.js";
import { shorten } from "../ui/text.js";
import { saved } from "./storage.js";

const PREFIX = "tracelab:draft:";

export interface Draft {
  readonly id: string;
  readonly setup: Setup;
  /** The id of the lesson that it began as. */
  readonly lesson?: string;
  readonly savedAt: number;
}

export const newDraftId = (): string => Math.random().toString(36).slice(2, 10);

export function readDraft(id: string): Draft | undefined {
  try {
    const { setup, lesson, savedAt } = JSON.parse(saved.get(PREFIX + id) ?? "");
    return { id, setup: toSetup(setup), lesson, savedAt: Number(savedAt) };
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function listDrafts(): Draft[] {
  return saved
    .keys()
    .flatMap((key) => (key.startsWith(PREFIX) && readDraft(key.slice(PREFIX.length))) || [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Returns whether the browser took it. */
export function saveDraft({ id, ...draft }: Omit<Draft, "savedAt">): boolean {
  return saved.set(PREFIX + id, JSON.stringify({ ...draft, savedAt: Date.now() }));
}

export function deleteDraft(id: string): void {
  saved.remove(PREFIX + id);
}

/** The first thing that it defines, and when it was saved. */
export function draftTitle({ setup, savedAt }: Draft): string {
  const name = /^\s*(?:def|class)\s+(\w+)/m.exec(setup.code)?.[1] ?? "Untitled";
  const style = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return `${shorten(name, 24)}, ${new Date(savedAt).toLocaleString(undefined, style)}`;
}
