// The level-up screen's running budget. The server checks everything again.
const form = document.getElementById("growth");
const rows = [...form.querySelectorAll(".training > li")];
const strict = "strict" in form.dataset; // the GM may go past the limits
const pointsIn = (input) => Math.max(0, Math.trunc(input.valueAsNumber) || 0);

function showPerks() {
  for (const need of form.querySelectorAll(".need[data-skill]")) {
    const { skill, short } = need.dataset;
    need.classList.toggle("bad", pointsIn(form.elements[skill]) < Number(short));
  }
  if (!strict) return;
  for (const radio of form.querySelectorAll("[name=perk]")) {
    radio.disabled = Boolean(radio.closest("label").querySelector(".need.bad"));
    if (radio.disabled) radio.checked = false;
  }
}

function show() {
  const spent = rows.reduce((sum, row) => sum + pointsIn(row.querySelector("input")), 0);
  const left = Number(form.dataset.budget) - spent;
  const counter = document.getElementById("points-left");
  counter.textContent = left;
  counter.classList.toggle("bad", left < 0);
  for (const row of rows) {
    const input = row.querySelector("input");
    const [less, more] = row.querySelectorAll("button");
    const points = pointsIn(input);
    row.querySelector("output").value = Number(row.dataset.value) + points;
    row.querySelector("output").classList.toggle("good", points > 0);
    less.disabled = !points;
    more.disabled = strict && (left <= 0 || points >= Number(input.max));
  }
  showPerks();
}

form.addEventListener("input", show);
form.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  input.value = pointsIn(input) + Number(button.dataset.step) || "";
  show();
});
show();
