const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ELOOP: "its symbolic links form a loop",
  ERR_FS_FILE_TOO_LARGE: "it is over 2 GB",
};

/** Completes "Cannot read FILE: ". */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as Error & { code?: string };
  return CAUSES[code] ?? message;
}
