// A tab may stay open while its server is upgraded, and the server then has only the new files.
// The tab loads afresh when it would need one, or when there is nothing to lose.

const OWN_FOLDER = new URL("..", import.meta.url).href.split("/").slice(-3).join("/");
const PATIENCE_MS = 5000;
const RECENT_MS = 60_000;

let checkedAt = Date.now();

/** Settles only if the tab stays, so that nothing is drawn of a failure that a reload cures. */
export async function reloadIfUpgraded() {
  checkedAt = Date.now();
  const page = await fetch(new URL(".", document.baseURI), {
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  // A proxy's own page, such as its log-in, names no client at all.
  if (!/"client\/\w+\/main\.js"/.test(page) || page.includes(OWN_FOLDER)) return;
  location.reload();
  await new Promise(() => {});
}

/**
 * @template T
 * @param {Promise<T>} loading of one of the client's own files
 */
export function orReload(loading) {
  return loading.catch(async (error) => {
    await reloadIfUpgraded();
    throw error;
  });
}

export function watchForUpgrades() {
  addEventListener("unhandledrejection", reloadIfUpgraded);
  addEventListener("hashchange", () => Date.now() - checkedAt > RECENT_MS && reloadIfUpgraded());
}
