// Lays out in a worker, so that no graph can freeze the page.
import { startWorker } from "../../../bindings/js/worker/start.js";
import type { Placement, Sheet } from "./layout.js";
import workerUrl from "./layout-worker.ts?worker&url";

/** How long a layout that nobody wants any more may go on, for its worker to be used again. */
const GRACE_MS = 1000;

const idle: Worker[] = [];

export function placeInWorker(sheet: Sheet, signal: AbortSignal): Promise<Placement> {
  const worker = idle.pop() ?? startWorker(new URL(workerUrl, import.meta.url));
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const fail = (error: unknown) => {
      worker.terminate();
      reject(error);
    };
    const abandon = () => {
      timer = setTimeout(fail, GRACE_MS, signal.reason);
    };
    signal.addEventListener("abort", abandon);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new Error(event.message ?? "its worker could not be loaded"));
    };
    worker.onmessage = ({ data }: MessageEvent<Placement>) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abandon);
      idle.push(worker);
      resolve(data);
    };
    worker.postMessage(sheet);
  });
}
