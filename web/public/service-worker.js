// Adds the two headers that threads need, for hosts that cannot send them. It caches nothing.

/** @param {Request} request */
async function isolated(request) {
  const response = await fetch(request);
  // An opaque response, such as a redirect, cannot be rebuilt.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  const { status, statusText } = response;
  return new Response(response.body, { status, statusText, headers });
}

/** @typedef {Event & { request: Request, respondWith(response: Promise<Response>): void }} Fetch */

addEventListener("fetch", (event) => {
  const fetching = /** @type {Fetch} */ (event);
  const { request } = fetching;
  if (new URL(request.url).origin === location.origin) fetching.respondWith(isolated(request));
});
