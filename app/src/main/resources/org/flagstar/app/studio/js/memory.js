/** Keeps a tab's work in the browser's own storage, so that a reload or the Back button loses nothing. */

const STORE = "tabs";
/** A closed tab cannot clear its own work away. */
const KEPT_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** A browser may forbid all storage. The studio then works, but forgets. */
const opened = (async () => {
  const request = indexedDB.open("flagstar-studio");
  request.addEventListener("upgradeneeded", () => request.result.createObjectStore(STORE));
  const database = await answerOf(request);
  // A key is when the page was loaded, so that a duplicate of a tab gets its own.
  const key = Number(sessionStorage.studio ?? 0);
  const store = () => database.transaction(STORE, "readwrite").objectStore(STORE);
  const saved = await answerOf(store().get(key));
  const renewed = Date.now() + Math.random();
  sessionStorage.studio = renewed;
  if (saved) store().put(saved, renewed);
  store().delete(key);
  store().delete(IDBKeyRange.upperBound(renewed - KEPT_MILLISECONDS));
  return { saved, put: (/** @type {unknown} */ state) => store().put(state, renewed) };
})().catch(() => undefined);

/** @returns {Promise<unknown>} what this tab remembered last, if anything */
export async function recall() {
  return (await opened)?.saved;
}

/** @param {unknown} state */
export function remember(state) {
  opened.then((memory) => memory?.put(state));
}
