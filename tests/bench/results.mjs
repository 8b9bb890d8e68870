// Keeps the best of each measurement's rounds, and writes figures as Markdown.
import { Failure } from "../../scripts/lib/failure.mjs";

/**
 * A measurement that is absent, or failed in any round, is NaN. So is every ratio and mean that
 * rests on it: failing must not raise a figure.
 */
export class Results {
  /** @type {Map<string, number>} */
  #least = new Map();
  /** @type {string[]} */
  failures = [];

  /**
   * @param {string} name
   * @param {() => number} measure
   */
  take(name, measure) {
    const least = this.#least.get(name) ?? Infinity;
    if (Number.isNaN(least)) return;
    try {
      this.#least.set(name, Math.min(least, measure()));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#least.set(name, Number.NaN);
      this.failures.push(`${name}: ${error.message}`);
    }
  }

  /** @param {string} name */
  get(name) {
    return this.#least.get(name) ?? Number.NaN;
  }
}

/** @param {number[]} values */
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/**
 * @param {number} value
 * @param {string} [unit]
 */
export const figure = (value, unit = "") =>
  Number.isNaN(value) ? "–" : value.toLocaleString("en-US", { maximumSignificantDigits: 3 }) + unit;

/**
 * The first column is text, and the others are figures.
 * @param {string[]} heads
 * @param {string[][]} rows
 */
export function table(heads, rows) {
  const rule = `|${heads.map((_, column) => (column === 0 ? "---" : "--:")).join("|")}|`;
  const [top, ...body] = [heads, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [top, rule, ...body].join("\n");
}

/** @typedef {{ name: string, value: number, unit: string, least?: number, most?: number }} Target */

/**
 * Leaves out what was not measured.
 * @param {Target[]} targets
 */
export function tableOfTargets(targets) {
  const rows = targets
    .filter(({ value }) => !Number.isNaN(value))
    .map(({ name, value, unit, least = -Infinity, most = Infinity }) => [
      name,
      figure(value, unit),
      most === Infinity ? `≥ ${figure(least, unit)}` : `≤ ${figure(most, unit)}`,
      value >= least && value <= most ? "yes" : "**no**",
    ]);
  return rows.length > 0 ? table(["measure", "result", "target", "met"], rows) : "";
}
