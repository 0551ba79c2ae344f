// Lets the loader in once the cards are on screen, or tells the player why the game cannot start.
// It is inlined in the page, and written in ES5 so that it runs in the browsers it turns away.
(function () {
  // A module of one function that holds a `try` block and takes an `externref`, as Pyodide's do.
  var MODERN_WASM = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11,
  ];
  var PATIENCE_MS = 20000;
  var html = document.documentElement;
  var script = document.currentScript;
  var loaderName = script.getAttribute("data-loader");
  var moduleNames = script.getAttribute("data-modules").split(" ");
  var failure = document.getElementById("failure");
  var retryButton = document.getElementById("failure-retry");
  var serviceWorker = navigator.serviceWorker && navigator.serviceWorker.controller;

  function fail(reason) {
    // The first failure is the cause of any that follow. Only a stall can turn into another.
    if (!failure.hidden && failure.getAttribute("data-reason") !== "stalled") return;
    document.getElementById("failure-text").textContent = failure.getAttribute("data-" + reason);
    failure.setAttribute("data-reason", reason);
    failure.hidden = false;
  }

  function isModern() {
    return (
      WebAssembly.validate(new Uint8Array(MODERN_WASM)) &&
      "structuredClone" in window &&
      "DecompressionStream" in window &&
      // The table is laid out with @property, :has() and container units.
      "registerProperty" in CSS &&
      CSS.supports("selector(:has(*))") &&
      CSS.supports("width", "1cqw")
    );
  }

  function load() {
    moduleNames.forEach(function (name) {
      var link = document.createElement("link");
      link.rel = "modulepreload";
      link.href = name;
      document.head.appendChild(link);
    });
    var loader = document.createElement("script");
    var patience = setTimeout(fail, PATIENCE_MS, "stalled");
    loader.type = "module";
    loader.src = loaderName;
    loader.onload = function () {
      clearTimeout(patience);
    };
    loader.onerror = function () {
      fail("download");
    };
    document.head.appendChild(loader);
  }

  function whenPainted(then) {
    // A hidden tab paints nothing, and has nothing to be slowed by the download.
    if (html.hasAttribute("data-painted") || document.hidden) return then();
    new MutationObserver(function (changes, observer) {
      observer.disconnect();
      then();
    }).observe(html, { attributes: true, attributeFilter: ["data-painted"] });
  }

  function repairStoredFiles() {
    return new Promise(function (resolve) {
      if (!serviceWorker) return resolve();
      var channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      serviceWorker.postMessage({ repair: true }, [channel.port2]);
    });
  }

  function fetchAfresh(name) {
    return fetch(name, { cache: "reload" }).then(function (response) {
      return response.blob();
    });
  }

  function reload() {
    location.reload();
  }

  // A reload alone would take the scripts from a cache, which may hold a captive portal's page in
  // their place. The loader cannot mend that, as it may be one of them.
  function retry() {
    if (!/download|python/.test(failure.getAttribute("data-reason"))) return reload();
    retryButton.disabled = true;
    setTimeout(reload, PATIENCE_MS);
    var scripts = moduleNames.concat(loaderName).map(fetchAfresh);
    Promise.allSettled(scripts.concat(repairStoredFiles())).then(reload);
  }

  retryButton.addEventListener("click", retry);
  document.addEventListener("freecell:failure", function (event) {
    fail(event.detail);
  });

  if (typeof WebAssembly !== "object") fail("no-wasm");
  else if (!isModern()) fail("old-browser");
  else if (serviceWorker) load();
  else whenPainted(load);
})();
