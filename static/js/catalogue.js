// The catalogue's admin forms: only the chosen kind's groups.
document.addEventListener("DOMContentLoaded", () => {
  // Django labels its search box with a picture alone.
  document.querySelector("#searchbar[aria-describedby]")?.setAttribute("aria-labelledby", "searchbar_helptext");

  const selects = [...document.querySelectorAll("fieldset select")];
  const groups = document.querySelectorAll('fieldset[class*="for-"]');

  const isFilled = (input) => (input.type === "checkbox" ? input.checked : !["", "0"].includes(input.value));

  function showGroups() {
    for (const group of groups) {
      // A value or an error left in another kind's group must not be out of sight.
      const inUse = group.querySelector(".errorlist") || [...group.querySelectorAll("input, select")].some(isFilled);
      group.hidden = !inUse && !selects.some(({ name, value }) => group.classList.contains(`for-${name}-${value}`));
    }
  }

  showGroups();
  document.addEventListener("input", ({ target }) => {
    if (selects.includes(target)) showGroups();
    const edited = target.closest(".bulk-edit [role=group]");
    if (edited) edited.parentElement.querySelector("label > input").checked = true;
  });
});
