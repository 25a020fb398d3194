// Keeps what is typed in this browser until it is sent, in every form with a long text or with data-draft.
// A form with data-draft-url also sends its draft to the server, from where it reaches other devices.
const { viewer, csrf } = document.body.dataset;
const parts = document.getElementById("draft-parts").content;
const words = parts.querySelector("[data-draft-status]").dataset;
const SAVE_AFTER = 700;
const VERSION = "seen"; // of the text that was being edited, so that a draft cannot silently replace a newer one

const keepsDraft = (form) =>
  form?.matches("form[data-draft]") || (form?.matches("form[method=post]") && form.querySelector("textarea:not([readonly])"));
const keyOf = (form) => `draft:${viewer}:${new URL(form.getAttribute("action") ?? "", location).pathname}`;
const isTick = (control) => ["checkbox", "radio"].includes(control.type);
const isTyped = (control) => control.name && !["hidden", "file", "password", "submit", "button"].includes(control.type);
const named = (form, name) => [...form.elements].filter((control) => control.name === name);

// Storage may be full or forbidden: the result is then undefined.
function stored(use) {
  try {
    return use();
  } catch {}
}

const load = (form) => stored(() => JSON.parse(localStorage.getItem(keyOf(form))));
const forget = (key) => stored(() => localStorage.removeItem(key));

function valuesOf(form, names) {
  const chosen = (control) =>
    control.options ? [...control.selectedOptions] : !isTick(control) || control.checked ? [control] : [];
  return Object.fromEntries(names.map((name) => [name, named(form, name).flatMap(chosen).map(({ value }) => value)]));
}

function fill(form, draft) {
  for (const [name, values] of Object.entries(draft)) {
    for (const [at, control] of named(form, name).entries()) {
      const kept = values[at]; // rows of a list share a name
      if (isTick(control)) control.checked = values.includes(control.value);
      else if (control.multiple) for (const option of control.options) option.selected = values.includes(option.value);
      else if (kept !== undefined) {
        // A choice that is gone stays chosen, for the server to refuse, rather than turn into the first.
        if (control.options && ![...control.options].some(({ value }) => value === kept)) control.add(new Option("—", kept));
        control.value = kept;
      }
    }
  }
}

function tell(form, state) {
  let status = form.querySelector("[data-draft-status]");
  if (!status) {
    status = parts.querySelector("[data-draft-status]").cloneNode();
    form.querySelector("textarea")?.after(status);
  }
  if (status.textContent !== words[state]) status.textContent = words[state];
  status.className = state === "lost" ? "bad" : "muted";
}

// Only the fields that were touched, so that the rest follow whatever has changed meanwhile.
function keep(form, touched) {
  const names = form.dataset.draftUrl ? [...form.elements].filter(isTyped).map(({ name }) => name) : [touched];
  const draft = { ...load(form), ...valuesOf(form, [...names, VERSION]) };
  const kept = stored(() => !localStorage.setItem(keyOf(form), JSON.stringify(draft)));
  tell(form, kept ? "here" : "lost");
  if (form.dataset.draftUrl) sendSoon();
}

let timer;
let sending = Promise.resolve();
function sendSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => (sending = sending.then(send).catch(() => {})), SAVE_AFTER);
}

async function send() {
  const form = document.querySelector("form[data-draft-url]");
  if (!form) return;
  const typed = () => new URLSearchParams(new FormData(form));
  const body = typed();
  const options = { method: "POST", body, headers: { "X-CSRFToken": csrf }, signal: AbortSignal.timeout(15000) };
  const response = await fetch(form.dataset.draftUrl, options);
  if (response.status !== 204 || `${typed()}` !== `${body}`) return;
  forget(keyOf(form));
  tell(form, "saved");
}

function restore(form) {
  const draft = keepsDraft(form) && load(form);
  if (!draft) return;
  const names = Object.keys(draft).filter((name) => name !== VERSION);
  const fresh = valuesOf(form, [...names, VERSION]);
  if (names.every((name) => JSON.stringify(fresh[name]) === JSON.stringify(draft[name]))) return;
  fill(form, draft);
  if (form.dataset.draftUrl) keep(form);
  if (form.matches("[data-draft], [data-draft-url]")) return;
  const notice = parts.querySelector(".draft-restored").cloneNode(true);
  notice.querySelector("button").addEventListener("click", () => {
    fill(form, fresh);
    forget(keyOf(form));
    form.querySelector("[data-draft-status]")?.remove();
    notice.remove();
  });
  const heading = form.querySelector("h1");
  if (heading) heading.after(notice);
  else form.prepend(notice);
}

for (const kind of ["input", "change"]) {
  document.addEventListener(kind, ({ target }) => {
    const onlyLeft = kind === "change" && target.matches("textarea, [type=text]");
    if (!onlyLeft && isTyped(target) && keepsDraft(target.form)) keep(target.form, target.name);
  });
}

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr } }) => {
  if (!keepsDraft(elt)) return;
  const key = keyOf(elt);
  // Before htmx has its turn, since it may leave the page.
  xhr.addEventListener("readystatechange", () => {
    if (xhr.getResponseHeader("X-Prival-Done") || xhr.getResponseHeader("HX-Redirect")) forget(key);
  });
});

// A plain form was accepted if its answer led on to another page.
document.addEventListener("submit", ({ target, defaultPrevented }) => {
  if (keepsDraft(target) && !defaultPrevented) stored(() => sessionStorage.setItem("sent", keyOf(target)));
});
const sent = stored(() => sessionStorage.getItem("sent"));
if (sent && performance.getEntriesByType("navigation")[0]?.redirectCount) forget(sent);
stored(() => sessionStorage.removeItem("sent"));

document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-cancel]")?.form;
  if (keepsDraft(form)) forget(keyOf(form));
});
document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (detail.requestConfig.verb === "get") [target, ...target.querySelectorAll("form")].forEach(restore);
});
addEventListener("online", () => [...document.querySelectorAll("form[data-draft-url]")].some(load) && sendSoon());
document.querySelectorAll("form").forEach(restore);
