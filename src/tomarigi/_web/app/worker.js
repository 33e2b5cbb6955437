// The service worker, served as `/worker.js`. It shows pushes, and caches nothing.

/** @type {any} the type check knows a page's globals, which clash with a worker's */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, table, lang } = event.data.json();
  const look = { tag: table, renotify: true, lang, icon: "icon.png", data: table };
  event.waitUntil(worker.registration.showNotification(title, look));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(`#/alert/${event.notification.data}`));
});

/** @param {string} hash */
async function goTo(hash) {
  const { clients, registration } = worker;
  const [open] = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!open) return clients.openWindow(registration.scope + hash);
  open.postMessage({ hash });
  return open.focus();
}
