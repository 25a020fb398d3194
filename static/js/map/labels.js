// A name that would lie on another, or under a pin, is left out until there is room. The party's comes first, then the places'.
import { map } from "./sheet.js";

const RANKS = [".party", ".places", ":not(.party, .places)"];
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
let due = 0;

function thinOut() {
  due = 0;
  const names = RANKS.flatMap((rank) => [...map.getContainer().querySelectorAll(`.spot${rank} [data-name]`)]);
  const boxes = names.map((name) => name.getBoundingClientRect());
  const pins = names.map((name) => name.previousElementSibling.getBoundingClientRect());
  const taken = [];
  boxes.forEach((box, index) => {
    const covered = !names[index].closest(".party") && pins.some((pin, whose) => whose !== index && overlap(box, pin));
    const crowded = covered || taken.some((other) => overlap(box, other));
    names[index].classList.toggle("crowded", crowded);
    if (!crowded && box.width) taken.push(box);
  });
}

map.on("zoomend viewreset layeradd layerremove", () => (due ||= requestAnimationFrame(thinOut)));
