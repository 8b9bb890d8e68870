// Light or dark: the system's, until the user chooses the other.
import { saved } from "./storage.js";

const KEY = "tracelab:theme";

const systemTheme = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function restoreTheme(): void {
  document.documentElement.style.colorScheme = saved.get(KEY) ?? "";
}

export function switchTheme(): void {
  const { style } = document.documentElement;
  const next = (style.colorScheme || systemTheme()) === "dark" ? "light" : "dark";
  const isSystems = next === systemTheme();
  style.colorScheme = isSystems ? "" : next;
  if (isSystems) saved.remove(KEY);
  else saved.set(KEY, next);
}
