// A stop takes effect between slices. Should one not end, the engine does.
import type { Connection } from "./connection.js";
import type { Failure } from "./report.js";

/** How long one op may ignore a stop before its engine is ended. */
const STOP_GRACE_MS = 2000;

export const FORCED_STOP: Failure = {
  kind: "stopped",
  type: "",
  message: "The program did not stop when asked, so its engine was ended.",
  fix: "",
  frames: [],
};

/** What `slice` gives, or undefined if the engine had to be ended. */
export async function withGrace<T>(
  connection: Connection,
  signal: AbortSignal,
  slice: () => Promise<T>,
): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let forced = false;
  const startGrace = () => {
    timer = setTimeout(() => {
      forced = true;
      connection.close("The engine was ended to stop a program, and lost the others too.");
    }, STOP_GRACE_MS);
  };
  if (signal.aborted) startGrace();
  else signal.addEventListener("abort", startGrace);
  try {
    return await slice();
  } catch (error) {
    if (!forced) throw error;
    return undefined;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", startGrace);
  }
}
