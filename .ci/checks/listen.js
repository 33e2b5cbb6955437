// Notes a page's errors where they outlast a reload, for in_browsers.py to read.

{
  const note = (text) => {
    if (!window.leaving) sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\n`;
  };
  // Capturing also hears a file that will not load.
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) =>
      note(message ? `${message} (${filename}:${lineno})` : `No ${target.src ?? target.href}`),
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} (${reason?.stack})`));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    note(`${violatedDirective} refused ${blockedURI}`),
  );
}
