// Unpacks a zip that cannot be trusted.
import { type UnzipFileInfo, unzipSync } from "fflate/browser";

export class TooLarge extends Error {}

const ENTRY_SIGNATURE = 0x02014b50;
const CHECKSUM_OFFSET = 16;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; ++bit) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; ++at) {
    crc = (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

/** From the directory at the zip's end, since fflate neither checks nor tells them. */
function statedChecksums(zip: Uint8Array, count: number): number[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const checksums: number[] = [];
  for (let at = zip.length - CHECKSUM_OFFSET - 4; at >= 0 && checksums.length < count; --at) {
    if (view.getUint32(at, true) !== ENTRY_SIGNATURE) continue;
    checksums.push(view.getUint32(at + CHECKSUM_OFFSET, true));
  }
  return checksums.reverse();
}

function listEntries(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  const filter = (entry: UnzipFileInfo) => {
    entries.push(entry);
    return false;
  };
  unzipSync(zip, { filter });
  return entries;
}

/**
 * The stated sizes are checked against `maxBytes` before anything is unpacked. No file can then
 * outgrow its stated size: it is cut there, and fails its checksum.
 */
export function unzip(zip: Uint8Array, maxBytes: number): Map<string, Uint8Array> {
  const entries = listEntries(zip);
  const total = (size: (entry: UnzipFileInfo) => number) =>
    entries.reduce((sum, entry) => sum + size(entry), 0);
  if (total(({ size }) => size) > zip.length) throw new Error("its files overlap");
  const unpacked = total((entry) => (entry.compression ? entry.originalSize : entry.size));
  if (unpacked > maxBytes) {
    throw new TooLarge(`The zip unpacks to ${unpacked} bytes, over the limit of ${maxBytes}.`);
  }

  const contents = unzipSync(zip);
  const checksums = statedChecksums(zip, entries.length);
  const files = new Map<string, Uint8Array>();
  for (const [index, { name }] of entries.entries()) {
    const bytes = contents[name];
    if (!bytes || crc32(bytes) !== checksums[index]) throw new Error(`${name} fails its checksum`);
    if (!name.endsWith("/")) files.set(name, bytes);
  }
  return files;
}
