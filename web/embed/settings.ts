// What an author can choose, by attributes or in an iframe's address.

export type Theme = "light" | "dark";

export interface Settings {
  /** Ids of panels. The first is in front. */
  readonly views: readonly string[];
  readonly showsCode: boolean;
  readonly src?: string;
  readonly subject: string;
  readonly calls: string;
  readonly budgets: string;
  readonly group?: string;
  readonly reduceRetracing: boolean;
  readonly readOnly: boolean;
  readonly autorun: boolean;
}

export const SETTING_NAMES = [
  "views",
  "src",
  "function",
  "calls",
  "budgets",
  "group",
  "reduce-retracing",
  "readonly",
  "autorun",
];

/** Gives an attribute's value, or null if it is absent. */
export type Attributes = (name: string) => string | null;

export function readSettings(attribute: Attributes): Settings {
  // Frameworks write a false property as the word.
  const flag = (name: string) => ![null, "false"].includes(attribute(name));
  return {
    views: [...new Set(attribute("views")?.match(/[^\s,]+/g) ?? ["output"])],
    showsCode: true,
    src: attribute("src") || undefined,
    subject: attribute("function") ?? "",
    calls: attribute("calls") ?? "",
    budgets: attribute("budgets") ?? "",
    group: attribute("group") || undefined,
    reduceRetracing: flag("reduce-retracing"),
    readOnly: flag("readonly"),
    autorun: flag("autorun"),
  };
}

/** Undefined when the surroundings are to decide. */
export function readTheme(attribute: Attributes): Theme | undefined {
  const theme = attribute("theme");
  return theme === "light" || theme === "dark" ? theme : undefined;
}
