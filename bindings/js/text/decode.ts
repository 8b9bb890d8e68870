// A file's bytes as text, for every way in which a program, a page or a notebook comes in.

/** By the byte order mark, or else by the zero byte of an ASCII character at the start. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** @throws TypeError whose message completes "Cannot read FILE: " */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const [sound = ""] = new TextDecoder(encoding).decode(bytes).split("\ufffd", 1);
    const line = sound.split(/\r\n?|\n/).length;
    const name = encoding === "utf-8" ? "UTF-8" : "UTF-16";
    throw new TypeError(`line ${line} is not ${name} text; save it as UTF-8`, { cause });
  }
}
