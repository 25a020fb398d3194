// Rows of a choice and a number: choosing fills in a 1, and there is always a spare row.
document.addEventListener("input", ({ target }) => {
  const list = target.closest(".numbers");
  if (!list || !target.matches("select")) return;
  const number = target.nextElementSibling;
  number.value = target.value && (number.value || 1);
  number.dispatchEvent(new Event("input", { bubbles: true }));
  if (!list.lastElementChild.querySelector("select").value) return;
  const spare = list.lastElementChild.cloneNode(true);
  for (const input of spare.querySelectorAll("input, select")) input.value = "";
  list.append(spare);
});
