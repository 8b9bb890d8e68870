// An author's settings as a session's setup, and what is wrong with them.
import type { Budgets } from "tracelab";
import { checkBudgets } from "../../bindings/js/options.js";
import type { SessionState } from "../session/session.js";
import { emptySetup, type Setup, type SimulatedCall } from "../session/setup.js";
import { PANELS, type Panel } from "../views/panels.js";
import type { Settings } from "./settings.js";

/** The text between semicolons, where those in Python's strings do not count. */
const STATEMENT = /(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^;])+/gs;
const CALL = /^([\p{ID_Continue}.]+)\((.*)\)$/su;

function parseCalls(text: string): SimulatedCall[] {
  const statements = (text.match(STATEMENT) ?? []).map((each) => each.trim()).filter(Boolean);
  return statements.map((statement) => {
    const [, target, given = ""] = CALL.exec(statement) ?? [];
    if (!target) throw new Error(`“${statement}” is not a call. Write calls="f(1); f(2)".`);
    return { target, arguments: given };
  });
}

/** Throws an error whose message is for the author. */
export function setupOf(settings: Settings, code: string): Setup {
  return {
    ...emptySetup,
    code,
    calls: parseCalls(settings.calls),
    overrides: settings.reduceRetracing ? [{ name: "*", reduceRetracing: true }] : [],
    subject: settings.subject,
  };
}

/** Throws an error whose message is for the author. */
export function budgetsOf(settings: Settings): Budgets {
  const entries = (settings.budgets.match(/[^\s,;]+/g) ?? []).map((text) => {
    const [, name, limit] = /^(\w+)=(.+)$/.exec(text) ?? [];
    if (!name) throw new Error(`“${text}” is not a budget. Write budgets="seconds=600".`);
    return [name, Number(limit)];
  });
  return checkBudgets(Object.fromEntries(entries));
}

/** Throws an error whose message is for the author. */
export function panelsOf({ views }: Settings): Panel[] {
  const choices = PANELS.filter(({ place }) => place !== "code");
  return views.map((view) => {
    const panel = choices.find(({ id }) => id === view);
    if (panel) return panel;
    const ids = choices.map(({ id }) => id).join(", ");
    throw new Error(`There is no view “${view}”. Choose from: ${ids}.`);
  });
}

/** A function that the preset names and its own code, having run to its end, does not have. */
export function missingFunction(preset: Setup, { result, subjects, running }: SessionState) {
  if (running || result?.code !== preset.code || result.cells[0]?.failure) return undefined;
  const names = [preset.subject, ...preset.calls.map(({ target }) => target)];
  return names.find((name) => name && !subjects.some(({ key }) => key === name));
}
