// A checkbox with data-ticks="id" stands for all the named ones inside that element.
const masters = [...document.querySelectorAll("[data-ticks]")];
const boxesOf = (master) => [...document.getElementById(master.dataset.ticks).querySelectorAll("[type=checkbox][name]")];

function reflect() {
  for (const master of masters) {
    const boxes = boxesOf(master);
    master.checked = boxes.every((box) => box.checked);
    master.indeterminate = !master.checked && boxes.some((box) => box.checked);
  }
}

document.addEventListener("change", ({ target }) => {
  if (masters.includes(target)) for (const box of boxesOf(target)) box.checked = target.checked;
  reflect();
});
// They go as one field, since the server takes only a thousand.
document.addEventListener("formdata", ({ formData }) => {
  for (const name of new Set(masters.flatMap(boxesOf).map((box) => box.name))) formData.set(name, formData.getAll(name).join(" "));
});
addEventListener("pageshow", reflect);
