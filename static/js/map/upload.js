// Sends the map's picture in parts, follows its cutting, and puts it on the map.
const PART = 4 * 2 ** 20;
const panel = () => document.getElementById("picture"); // gone once another dialog opens
const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
const messages = document.getElementById("toast").dataset;
let busy = false;

async function ask(url, fields) {
  const body = fields && new FormData();
  for (const [name, value] of Object.entries(fields ?? {})) body.append(name, value);
  const headers = { "HX-Request": "true", "X-CSRFToken": document.body.dataset.csrf };
  const response = await fetch(url, { method: body ? "POST" : "GET", body, headers }).catch(() => null);
  if (response?.ok) return response;
  if (response?.status === 409) throw new Error(await response.text());
  throw new Error(response ? (messages[response.status] ?? messages.failed) : messages.offline);
}

function display(text, percent, fault = "") {
  if (!panel()) return;
  const find = (selector) => panel().querySelector(selector);
  find("progress").value = percent;
  find("progress").parentElement.hidden = !text;
  find("[role=status]").textContent = text;
  Object.assign(find("[role=alert]"), { textContent: fault, hidden: !fault });
  Object.assign(find("input"), text ? { disabled: true } : { disabled: false, value: "" });
}

async function run(file) {
  const { uploadUrl, chooseUrl, sending, preparing } = panel().dataset;
  const key = crypto.getRandomValues(new Uint32Array(2)).join("");
  busy = true;
  try {
    for (let offset = 0; file && (offset < file.size || !offset); offset += PART) {
      display(sending, (100 * offset) / (file.size || 1));
      await ask(uploadUrl, { key, offset, total: file.size, part: file.slice(offset, offset + PART) });
    }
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

document.addEventListener("change", ({ target }) => target.id === "picture-file" && target.files.length && run(target.files[0]));
document.addEventListener("htmx:afterSwap", () => !busy && panel()?.hasAttribute("data-cutting") && run(null));
