const { stdout } = process;
const REFRESH_MS = stdout.isTTY ? 200 : 20_000;

/**
 * Shows that a step is alive: one line redrawn on a terminal, a line now and then in a log.
 * @template T
 * @param {string} label
 * @param {(report: (detail: string) => void) => Promise<T>} step
 */
export async function withProgress(label, step) {
  const started = Date.now();
  const elapsed = () => `${Math.round((Date.now() - started) / 1000)} s`;
  const clearLine = stdout.isTTY ? "\r\x1b[K" : "";
  let detail = "";
  const timer = setInterval(() => {
    const line = `… ${label} (${elapsed()}) ${detail}`.slice(0, (stdout.columns || 120) - 1);
    stdout.write(stdout.isTTY ? clearLine + line : `${line}\n`);
  }, REFRESH_MS);
  let mark = "✗";
  try {
    const result = await step((text) => {
      detail = text;
    });
    mark = "✓";
    return result;
  } finally {
    clearInterval(timer);
    stdout.write(`${clearLine}${mark} ${label} (${elapsed()})\n`);
  }
}
