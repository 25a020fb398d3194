// A tap stands the character on a cell. The choice lives in the address, which the page is fetched by.
import { board, cellAt } from "./board.js";

function look(name, value) {
  const url = new URL(location);
  url.searchParams.set(name, value);
  if (name === "eyes") url.searchParams.delete("cell");
  history.replaceState(null, "", url);
  document.dispatchEvent(new Event("prival:refresh"));
}

board.hand = { tap: (point) => board.holds(cellAt(point)) && look("cell", cellAt(point)) };
document.addEventListener("change", ({ target }) => target.name === "eyes" && look("eyes", target.value));
