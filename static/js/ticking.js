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
addEventListener("pageshow", reflect);
