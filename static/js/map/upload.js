// Sends the map's picture in parts, follows its cutting, and puts it on the map.
import { ask, sendInParts } from "../parts.js";

const panel = () => document.getElementById("picture"); // gone once another dialog opens
const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
let busy = false;

function display(text, percent, fault = "") {
  if (!panel()) return;
  const find = (selector) => panel().querySelector(selector);
  find("progress").value = percent;
  find("progress").parentElement.hidden = !text;
  find("[role=status]").textContent = text;
  Object.assign(find("[role=alert]"), { textContent: fault, hidden: !fault });
  Object.assign(find("input"), text ? { disabled: true } : { disabled: false, value: "" });
}

async function run(input) {
  const { uploadUrl, chooseUrl, sending, preparing } = panel().dataset;
  busy = true;
  try {
    if (input) await ask(uploadUrl, { file: await sendInParts(input, (percent) => display(sending, percent)) });
    for (let state = {}; !state.ended; await pause()) {
      state = await (await ask(uploadUrl)).json();
      display(preparing, state.percent);
    }
    await ask(chooseUrl, { choice: "uploaded" });
    panel()?.closest("dialog").close();
    document.dispatchEvent(new Event("prival:refresh"));
  } catch (error) {
    display("", 0, error.message);
    const dialog = panel()?.closest("dialog");
    if (!dialog) alert(error.message);
    else if (!dialog.open) dialog.showModal();
  } finally {
    busy = false;
  }
}

document.addEventListener("change", ({ target }) => target.id === "picture-file" && target.files.length && run(target));
document.addEventListener("htmx:afterSwap", () => !busy && panel()?.hasAttribute("data-cutting") && run(null));
