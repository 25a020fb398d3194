// A button with data-slow says so while its form is being answered, and cannot be pressed again meanwhile.
for (const button of document.querySelectorAll("[data-slow]")) {
  const idle = button.textContent;
  const show = (busy) => Object.assign(button, { disabled: busy, textContent: busy ? button.dataset.slow : idle });
  button.form.addEventListener("submit", () => setTimeout(show, 0, true));
  addEventListener("pageshow", () => show(false));
}
