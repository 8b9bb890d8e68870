// The worker. It runs one slice for each request, so it is back in its event loop every 20 ms or
// so, and never makes output faster than the page takes it.
import type { Request } from "../connection.js";
import { Runtime } from "../runtime.js";

function download(url: URL): string {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.send();
  return request.responseText;
}

const runtime = new Runtime(download);

self.onmessage = async ({ data }: MessageEvent<{ id: number; request: Request }>) => {
  self.postMessage({ id: data.id, answer: await runtime.answer(data.request) });
};
