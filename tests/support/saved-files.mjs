// The ways in which one text gets saved.

export const SAMPLE = `def lines(text):
    return text.count("\\n") + text.count("\\r") + 1
print("é", lines("""one
two"""))
`;
export const SAMPLE_OUTPUT = "é 2\n";

/** @param {string} text */
const windows = (text) => text.replaceAll("\n", "\r\n");

/** @satisfies {Record<string, (text: string) => Buffer>} */
export const ENCODINGS = {
  "UTF-8 without a last newline": (text) => Buffer.from(text.trimEnd()),
  "UTF-8 from Notepad": (text) => Buffer.from(`\ufeff${windows(text)}`),
  "UTF-16 from PowerShell": (text) => Buffer.from(`\ufeff${windows(text)}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "UTF-16 without a mark": (text) => Buffer.from(text, "utf16le"),
};
