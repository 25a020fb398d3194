// Copying a link.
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
