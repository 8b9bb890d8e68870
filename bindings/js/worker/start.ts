export const isForeign = (script: URL): boolean => script.origin !== location.origin;

/** A page may start only workers of its own origin, but one of those may import any script. */
export function startWorker(script: URL): Worker {
  if (!isForeign(script)) return new Worker(script, { type: "module" });
  const relay = new Blob([`import ${JSON.stringify(script.href)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(relay), { type: "module" });
}
