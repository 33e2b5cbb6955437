// Tells a browser that cannot draw the table so. It is a classic script in ES5, for any to run.

(function () {
  // Nesting and :has() came last of what the client needs: see `browserFloor` in package.json.
  if (window.CSS && CSS.supports("selector(&)") && CSS.supports("selector(:has(a))")) return;

  /** @type {Record<string, string>} */
  var sentences = {
    en: "This browser is too old for Tomarigi: please update it (on an iPhone or iPad, to iOS 16.5 or later).",
    ja: "このブラウザは古いため Tomarigi を表示できません。更新してください（iPhone・iPad は iOS 16.5 以降が必要です）。",
  };
  // The rest of the page becomes hidden text, so no half-drawn table covers the sentence.
  document.write("<body><plaintext hidden>");
  var body = document.body;
  body.style.cssText =
    "max-width: 32em; margin: 3em auto; padding: 0 1em; font: 1.1em/1.6 sans-serif";
  (/^ja/.test(navigator.language) ? ["ja", "en"] : ["en", "ja"]).forEach(function (language) {
    var line = body.appendChild(document.createElement("p"));
    line.lang = language;
    line.textContent = sentences[language];
  });
})();
