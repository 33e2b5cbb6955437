// Notes a page's errors where they outlast a reload, for in_browsers.py to read.

{
  const note = (text) => {
    if (!window.leaving) sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\n`;
  };
  // Capturing also hears a file that will not load.
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) => {
      if (message) note(`${message} (${filename}:${lineno})`);
      // Firefox may fail a preload whose module loads. One that does not load fails its import.
      else if (target.rel !== "modulepreload") note(`No ${target.src ?? target.href}`);
    },
    { capture: true },
  );
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} (${reason?.stack})`));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    note(`${violatedDirective} refused ${blockedURI}`),
  );
  // To show that errors are heard. Firefox keeps those of a driver's own scripts from the page.
  addEventListener("provoke", () => {
    throw new Error("on purpose");
  });
}
