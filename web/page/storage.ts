// Web storage that never throws: browsers refuse it when it is full, or turned off.

export function storage(area: () => Storage) {
  const attempt = <T>(act: (open: Storage) => T): T | undefined => {
    try {
      return act(area());
    } catch {
      return undefined;
    }
  };
  return {
    keys: () => attempt(Object.keys) ?? [],
    get: (key: string) => attempt((open) => open.getItem(key)) ?? undefined,
    /** Returns whether it was stored. */
    set: (key: string, value: string) =>
      attempt((open) => {
        open.setItem(key, value);
        return true;
      }) ?? false,
    remove: (key: string) => attempt((open) => open.removeItem(key)),
  };
}

export const saved = storage(() => localStorage);
