// The first script in the page, for when the rest of the page never comes.

const CHECK_MS = 5000;

async function check() {
  if ("whole" in document.body.dataset) {
    return;
  }
  const text = /** @type {HTMLElement} */ (document.getElementById("loading-text"));
  text.textContent = "The page has not all arrived. Still trying.";
  try {
    const signal = AbortSignal.timeout(2 * CHECK_MS);
    const page = await (await fetch("index.html", { signal, cache: "reload" })).text();
    if (page.includes('id="build"') && /<\/html>\s*$/.test(page)) {
      if (!("whole" in document.body.dataset)) {
        location.reload();
      }
    }
  } catch {
    // The next check may fare better.
  }
  setTimeout(check, CHECK_MS);
}

setTimeout(check, CHECK_MS);
