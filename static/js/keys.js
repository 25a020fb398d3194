// The table's keyboard shortcuts. Each row of the help names its key and the control that it works.
// Keys go by their place on the keyboard (event.code), so any layout will do.
const help = document.getElementById("keys");

function controlFor({ code }) {
  const digit = code.match(/^Digit([1-9])$/)?.[1];
  const row = help.querySelector(`[data-code="${digit ? "Digit" : CSS.escape(code)}"]`);
  return row && document.querySelectorAll(row.dataset.control)[digit ? digit - 1 : 0];
}

document.addEventListener("click", ({ target }) => {
  if (!help.contains(target)) help.hidden = !target.closest("[data-show-keys]");
});

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest("input, textarea, select, [contenteditable]")) {
    if (event.code === "Escape" && event.target.closest(".talk, .change-health")) event.target.blur();
    return;
  }
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "?" || event.code === "Slash") {
    event.preventDefault();
    return void (help.hidden = !help.hidden);
  }
  if (event.code === "Escape") help.hidden = true;
  const control = event.shiftKey ? null : controlFor(event);
  if (!control) return;
  event.preventDefault();
  help.hidden = true;
  if (control.matches("input")) control.focus();
  else control.click();
});
