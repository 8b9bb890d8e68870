// Writes are synchronous, so the two streams stay in order even when they share a pipe.
import { fstatSync, writeSync } from "node:fs";
import type { Paint } from "../text/paint.js";

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };

export interface Stream {
  write(text: string): void;
  paint: Paint;
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // The reader has all that it wants, as with `| head`.
      if (code === "EPIPE" || code === "ECONNRESET") process.exit();
      if (code !== "EAGAIN") throw error;
      sleep(1);
    }
  }
}

function stream(descriptor: number, isTerminal: () => boolean): Stream {
  // Asking Node costs milliseconds of start-up, and only a character device can be a terminal.
  const hasColour = () =>
    !process.env.NO_COLOR &&
    process.env.TERM !== "dumb" &&
    fstatSync(descriptor).isCharacterDevice() &&
    isTerminal();
  let colour: boolean | undefined;
  return {
    write: (text) => writeAll(descriptor, text),
    paint(style, text) {
      colour ??= hasColour();
      return colour ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
    },
  };
}

export const stdout = stream(1, () => process.stdout.isTTY === true);
export const stderr = stream(2, () => process.stderr.isTTY === true);
