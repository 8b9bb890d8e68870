import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.TRACELAB_CHROMIUM || [...onPath, MAC_CHROME].find(existsSync);
  if (found) return found;
  throw new Error("The browser tests need Chromium or Chrome, on the PATH or $TRACELAB_CHROMIUM.");
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
}
