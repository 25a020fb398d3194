// Counters and the running total of a basket. The server works the deal out again.
const COUNTS = ".counter input";
const count = (input) => Math.max(0, Math.floor(input.value) || 0);
const folded = (text) => text.toLowerCase().replaceAll("ё", "е");

// Prices are exact fractions such as 1/2, and only the total is rounded, the trader's way.
function owed(inputs, cents) {
  let [top, bottom] = [0n, 1n];
  for (const input of inputs) {
    const [side, , price] = input.name.split("-");
    const [over, under = 1n] = price.split("/").map(BigInt);
    top = top * under + BigInt(count(input)) * over * bottom * (side === "buy" ? 100n : -100n);
    bottom *= under;
  }
  bottom *= BigInt(cents);
  return Number(top / bottom) + (top % bottom > 0n ? 1 : 0);
}

function update() {
  const form = document.getElementById("basket");
  if (!form) return;
  const chosen = [...form.querySelectorAll(COUNTS)].filter(count);
  const due = owed(chosen, form.dataset.cents);
  for (const mark of form.querySelectorAll("[data-chosen]")) {
    mark.textContent = chosen.filter(({ name }) => name.startsWith(mark.dataset.chosen)).length || "";
  }
  const output = form.querySelector("output");
  const { pays, gets, empty } = output.dataset;
  output.textContent = chosen.length ? `${due < 0 ? gets : pays}: ${Math.abs(due)}` : empty;
  output.className = chosen.length ? "grow figure" : "grow help";
  form.querySelector("[data-short]").hidden = -due <= Number(form.dataset.purse);
  // A filled basket is not refreshed: its owner agrees to the prices on the screen, or is told what changed.
  form.toggleAttribute("data-keep", chosen.length > 0);
  const wanted = folded(form.querySelector("[data-filter]").value);
  if (wanted) for (const more of form.querySelectorAll("[data-more] button:not(.htmx-request)")) more.click();
  for (const row of form.querySelectorAll(".wares > li:not([data-more])")) {
    row.hidden = !folded(row.textContent).includes(wanted) && !chosen.some((input) => row.contains(input));
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-more] button")) history.replaceState(null, "", "?all"); // for later refreshes
  const button = target.closest(".counter [data-step]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  const next = count(input) + button.dataset.step * button.parentElement.dataset.pack;
  input.value = Math.max(0, Math.min(next, input.max)) || "";
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// After a deal the basket is emptied; after a change of money it stays, and shows the new sums.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const form = document.getElementById("basket");
  if (!form || !detail.xhr.getResponseHeader("X-Prival-Done")) return;
  if (detail.elt === form) {
    for (const input of form.querySelectorAll(COUNTS)) input.value = input.defaultValue = "";
    form.elements.settle_for.checked = false;
  }
  update();
  form.removeAttribute("data-keep");
});

// One that is emptied by hand catches up with what it was kept from.
document.addEventListener("input", () => {
  const kept = document.querySelector("#basket[data-keep]");
  update();
  if (kept && !kept.hasAttribute("data-keep")) document.dispatchEvent(new Event("prival:refresh"));
});

for (const event of ["htmx:afterSettle", "prival:refreshed"]) document.addEventListener(event, update);
update();
