// The live budget of a form[data-budget]. With data-prices, the running price of each level, a row
// costs what lies above its minimum; without, it costs its value. The server checks it all again.
const form = document.querySelector("form[data-budget]");
const prices = form?.dataset.prices?.split(" ").map(Number);
const held = (input, value) => Math.min(Math.max(Math.trunc(value) || 0, input.min), input.max);

const inputs = () => [...form.querySelectorAll("[data-share] > input")];

// Raises the lowest skills a point at a time, stopping short of those that need a specialisation.
function spread(most) {
  const levels = inputs().map((input) => held(input, input.value));
  for (let left = count(); ; ) {
    const lowest = Math.min(...levels);
    left -= prices[lowest + 1] - prices[lowest];
    if (lowest >= most || left < 0) break;
    levels[levels.indexOf(lowest)] += 1;
  }
  inputs().forEach((input, index) => (input.value = levels[index]));
  form.dispatchEvent(new Event("input"));
}

function count() {
  let left = Number(form.dataset.budget);
  for (const row of form.querySelectorAll("[data-share]")) {
    const input = row.querySelector("input");
    const level = held(input, input.value);
    const cost = prices ? prices[level] - prices[input.min] : level;
    left -= cost;
    if (prices) row.querySelector("[data-cost]").textContent = cost ? `−${cost}` : "";
    for (const part of row.querySelectorAll("[data-from]")) part.hidden = level < part.dataset.from;
  }
  const output = form.querySelector("output");
  output.value = String(left).replace("-", "−");
  output.classList.toggle("bad", left < 0);
  return left;
}

if (form) {
  form.addEventListener("input", count);
  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-spread-to]")) spread(Number(target.dataset.spreadTo));
    const button = target.closest("[data-step]");
    if (!button) return;
    const input = button.closest("[data-share]").querySelector("input");
    input.value = held(input, Number(input.value) + Number(button.dataset.step));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  count();
}
