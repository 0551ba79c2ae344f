// The loader of `freecell build --stock-runtime`. PyScript, as published, starts Pyodide itself.
import { firstCatalogue } from "./catalogues.js";
import { DownloadError } from "./download.js";
import { follow, gameRuns } from "./launch.js";
import { siteURL } from "./site.js";

async function startGame() {
  const running = gameRuns();
  await firstCatalogue;
  const { hooks } = await import(siteURL(BUILD.files.pyscript)).catch((cause) => {
    throw new DownloadError(cause.message, { cause });
  });
  // That hook serves `pyscript.fs`, and reaches the worker through eval, which the page forbids.
  hooks.worker.onBeforeRunAsync.clear();
  await running;
  document.documentElement.dataset.start = "stock";
}

follow(startGame());
