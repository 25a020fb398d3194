// Copying a link, and sending a plain form once.
const PATIENCE = 3000;

async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  const label = button.querySelector("span") ?? button;
  field.select();
  // The clipboard API is missing on plain HTTP. If both ways fail, the link is left selected.
  const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  if (!copied || label.textContent === button.dataset.copied) return;
  const before = label.textContent;
  label.textContent = button.dataset.copied;
  setTimeout(() => (label.textContent = before), PATIENCE);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copy(button);
});

// A second tap on "Sign up" would drop the first answer, and be told that the name is taken.
const sent = new WeakSet();
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-once]")) return;
  if (sent.has(form)) return event.preventDefault();
  sent.add(form);
  setTimeout(() => sent.delete(form), PATIENCE);
});
