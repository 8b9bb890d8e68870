import { type Engine, load } from "tracelab";

let loading: Promise<Engine> | undefined;

/** The page's one engine. After a failure to load, the next request tries again. */
export function sharedEngine(): Promise<Engine> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
