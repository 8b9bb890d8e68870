/** A failure whose message says all that its reader needs, so it prints without a stack. */
export class Failure extends Error {}

/**
 * Runs a script's body, and turns a Failure into its message and exit status 1.
 * @param {() => Promise<unknown>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}

/**
 * Runs every task, `width` at a time, and only then throws all their failures as one.
 * @param {Array<() => Promise<unknown>>} tasks
 */
export async function runAll(tasks, width = 1) {
  /** @type {string[]} */
  const messages = [];
  const queue = tasks.values();
  async function work() {
    for (const task of queue) {
      await task().catch((error) => {
        if (!(error instanceof Failure)) throw error;
        messages.push(error.message);
      });
    }
  }
  await Promise.all(Array.from({ length: width }, work));
  if (messages.length > 0) throw new Failure(messages.join("\n\n"));
}
