// A setup as a URL's fragment: `v1=`, then its JSON, deflated, in base64url.
import { type Setup, toSetup } from "./setup.js";

const VERSION = 1;
const MAX_CHARACTERS = 4_000_000;

class TooLarge extends Error {
  override readonly message = "This link unpacks to over 4 MB, which is a link's fixed limit.";
}

export const isLink = (fragment: string): boolean => /^v\d+=/.test(fragment);

export async function toFragment(setup: Setup): Promise<string> {
  // Unlike raw deflate, this format has a checksum, so that damage shows.
  const packed = new Blob([JSON.stringify(setup)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpack(base64url: string): Promise<string> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MAX_CHARACTERS) throw new TooLarge();
  }
  return text;
}

/** Throws an error whose message is for the user. */
export async function fromFragment(fragment: string): Promise<Setup> {
  const start = `v${VERSION}=`;
  if (!fragment.startsWith(start)) throw new Error("This link needs another version of Tracelab.");
  try {
    return toSetup(JSON.parse(await unpack(fragment.slice(start.length))));
  } catch (cause) {
    if (cause instanceof TooLarge) throw cause;
    throw new Error("This link is damaged, perhaps cut short when it was copied.", { cause });
  }
}
