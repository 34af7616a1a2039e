/** Keeps a game's page up to date while the game is measured. */

const PAUSE_MILLISECONDS = 2000;

async function refresh(): Promise<void> {
  const reply = await fetch(location.pathname);
  if (!reply.ok) return;
  const latest = new DOMParser().parseFromString(await reply.text(), "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = latest.getElementById(part.id);
    if (fresh && fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
  }
}

async function follow(): Promise<void> {
  while (document.querySelector("[data-measuring]")) {
    await new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS));
    // A server that cannot be reached now may be back next time.
    if (!document.hidden) await refresh().catch(() => {});
  }
}

void follow();
