// The switch of who speaks. One tap on a voice is enough to begin typing.
const voices = () => [...document.querySelectorAll("#voices > [id]")];
let known = new Set(voices().map(({ id }) => id));

// Arrow keys also click a radio button, but with no `detail`.
document.addEventListener("click", ({ target, detail }) => {
  if (detail && target.closest("#voices input")) document.querySelector("#talk [name=text]").focus();
});

// Someone who has just been made up is the likeliest to speak, however long the row is. A scene's crowd is not.
document.addEventListener("prival:refreshed", () => {
  const [newcomer, another] = voices().filter(({ id }) => !known.has(id));
  known = new Set(voices().map(({ id }) => id));
  const row = another ? null : newcomer?.parentElement;
  row?.scrollBy(newcomer.getBoundingClientRect().right - row.getBoundingClientRect().right, 0);
});
