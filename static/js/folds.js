// A [data-kept-fold] stays as this browser's user left it.
const keyOf = (fold) => `fold-${document.body.dataset.campaign}-${fold.id}`;

for (const fold of document.querySelectorAll("[data-kept-fold]")) {
  const kept = localStorage.getItem(keyOf(fold));
  if (kept) fold.open = kept === "open";
}

// Not "toggle", which also comes for a fold that the page opens itself.
document.addEventListener("click", ({ target }) => {
  const fold = target.closest("[data-kept-fold] > summary")?.parentElement;
  if (fold) localStorage.setItem(keyOf(fold), fold.open ? "shut" : "open");
});
