// Keeps what is typed into a form[data-draft] in this browser until it is sent, so a closed tab loses nothing.
const form = document.querySelector("form[data-draft]");
const key = `draft:${location.pathname}`;
const controls = () => [...form.elements].filter((control) => control.name && control.type !== "hidden");

if (form) {
  const saved = new URLSearchParams(localStorage.getItem(key) ?? "");
  if (localStorage.getItem(key) !== null) {
    for (const control of controls()) {
      if (control.type === "checkbox") control.checked = saved.getAll(control.name).includes(control.value);
      else control.value = saved.get(control.name) ?? control.value;
    }
  }
  form.addEventListener("input", () => {
    const typed = controls().filter((control) => control.type !== "checkbox" || control.checked);
    localStorage.setItem(key, new URLSearchParams(typed.map((control) => [control.name, control.value])));
  });
  form.addEventListener("submit", () => navigator.onLine && localStorage.removeItem(key));
}
