// Every htmx request: tokens on the way out; dialogs, results and failures on the way back.
const dialog = document.getElementById("dialog");
const toast = document.getElementById("toast");
const DOUBLE_TAP = 700;
const tokens = new Map();
let toastTimer = 0;

export const newToken = () => crypto.getRandomValues(new Uint32Array(3)).join("");

function hideToast() {
  clearTimeout(toastTimer);
  toast.hidden = true;
  document.body.classList.remove("toasted");
  document.body.append(toast);
}

function showToast(fill, failed) {
  hideToast();
  [...document.querySelectorAll("dialog[open]")].at(-1)?.firstElementChild.after(toast); // under its title: nothing outside can rise above a dialog
  fill(toast);
  toast.className = failed ? "failed" : "";
  toast.hidden = false;
  document.body.classList.add("toasted");
  toastTimer = setTimeout(hideToast, failed ? 10000 : 5000);
}

const isPlainText = (xhr) => xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
const fail = (text) => showToast((box) => (box.textContent = text), true);

// A request keeps its token until a moment after the server has answered it,
// so a double tap, or a retry after a lost answer, acts once.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") return;
  const signature = detail.path + new URLSearchParams(detail.formData);
  if (!tokens.has(signature)) tokens.set(signature, newToken());
  detail.headers["X-CSRFToken"] = document.body.dataset.csrf;
  detail.headers["X-Request-Token"] = tokens.get(signature);
});

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  const { elt, xhr, requestConfig } = detail;
  const typed = [...elt.querySelectorAll("input[type=text]")].map((input) => [input, input.value]);
  const editor = elt.closest("[data-keep]"); // by the time of the answer, its own script may have let it go
  // Listening on the request itself: a refresh may have removed the element by the time it answers.
  xhr.addEventListener("load", () => {
    const token = requestConfig.headers["X-Request-Token"];
    const grace = elt.matches("[data-repeats]") ? 0 : DOUBLE_TAP; // "one more" is meant to be tapped in a row
    setTimeout(() => tokens.forEach((value, key) => value === token && tokens.delete(key)), grace);
    const entry = xhr.getResponseHeader("X-Prival-Done");
    if (entry) succeeded(elt, editor?.contains(elt) ? editor : null, typed, xhr.responseText, entry);
    else if ([409, 429, 503, 507].includes(xhr.status) && isPlainText(xhr)) fail(xhr.responseText);
    else if (xhr.status >= 400 && xhr.status !== 422) fail(toast.dataset[xhr.status] ?? toast.dataset.failed);
  });
  xhr.addEventListener("error", () => fail(toast.dataset.offline));
  xhr.addEventListener("timeout", () => fail(toast.dataset.offline));
});

function succeeded(source, editor, typed, lines, entry) {
  if (toast.className === "failed") hideToast();
  if (dialog.contains(source)) dialog.close();
  editor?.removeAttribute("data-keep");
  if (source.matches("[data-clear]")) {
    for (const [input, sent] of typed) if (input.value === sent) input.value = "";
    source.querySelectorAll(".errorlist").forEach((errors) => errors.remove());
    source.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
  }
  const token = source.querySelector("input[name=token]");
  if (token) {
    const spend = () => (token.value = newToken());
    source.addEventListener("input", spend, { once: true });
    setTimeout(spend, DOUBLE_TAP);
  }
  const journalInSight = document.getElementById("journal") && matchMedia("(min-width: 70rem)").matches;
  if (lines && (!journalInSight || source.closest("#shown")) && !source.closest("[data-no-toast]")) {
    showToast((box) => (box.innerHTML = lines), false); // escaped by the server's template
  }
  // The entry's notice may have refreshed the page already, but not an editor that was still open. "1" made no entry.
  document.dispatchEvent(new CustomEvent("prival:refresh", { detail: editor || entry === "1" ? null : entry }));
}

document.addEventListener("htmx:afterSwap", (event) => {
  if (event.detail.xhr.getResponseHeader("X-Prival-Done")) return;
  if (event.target === dialog) {
    hideToast();
    if (!dialog.open) dialog.showModal();
  }
  event.target.querySelector("[autofocus]")?.focus();
});

// Not sooner: as it settles, htmx scrolls to what has autofocus.
document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (detail.xhr?.getResponseHeader("X-Prival-Done") || showError(target)) return;
  target.querySelector(".preview")?.scrollIntoView({ block: "nearest" });
});

// To the middle of the screen, since bars and footers cover its edges.
function showError(scope) {
  const errors = [...scope.querySelectorAll(".errorlist, .notice.error")].filter((error) => !error.hidden);
  for (const fold of scope.querySelectorAll("details:not(.menu)")) fold.open ||= errors.some((error) => fold.contains(error));
  const field = scope.querySelector("[aria-invalid=true]");
  const first = errors.find((error) => error.offsetHeight) ?? field;
  field?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "center" });
  return Boolean(first);
}

// A plain form comes back as a whole page. By `load`, other scripts have unfolded what they will.
addEventListener("load", () => showError(document));
dialog.addEventListener("close", () => toast.parentElement === document.body || hideToast());
toast.addEventListener("click", hideToast);
