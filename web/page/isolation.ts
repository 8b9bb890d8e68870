// Threads need a cross-origin isolated page. Where the host sends no such headers, a service worker
// adds them, which takes one reload on the first visit.
import { storage } from "./storage.js";

const TRIED = "tracelab:isolation";
const PATIENCE_MS = 1500;

const delay = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Never throws: without isolation, the single-threaded build gives the same results. */
export async function isolatePage(): Promise<void> {
  const tab = storage(() => sessionStorage);
  if (crossOriginIsolated) return tab.remove(TRIED);
  const canHelp = "serviceWorker" in navigator && window.top === window;
  if (!canHelp || tab.get(TRIED) || !tab.set(TRIED, "yes")) return;
  const registering = async () => {
    const registration = await navigator.serviceWorker.register("./service-worker.js");
    return registration && navigator.serviceWorker.ready;
  };
  if (!(await Promise.race([registering().catch(() => {}), delay(PATIENCE_MS)]))) return;
  location.reload();
  await delay(PATIENCE_MS);
}
