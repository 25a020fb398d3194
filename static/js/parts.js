// Sends the file of an input[data-parts] in parts, with progress; its form then carries a ticket for it.
const PART = 4 * 2 ** 20;
const TRIES = 4;
const messages = document.getElementById("toast").dataset;
const busy = new WeakSet();

export async function ask(url, fields) {
  const body = fields && new FormData();
  for (const [name, value] of Object.entries(fields ?? {})) body.append(name, value);
  const headers = { "HX-Request": "true", "X-CSRFToken": document.body.dataset.csrf };
  const response = await fetch(url, { method: body ? "POST" : "GET", body, headers }).catch(() => null);
  const status = response?.redirected ? 401 : response?.status;
  if (status < 300) return response;
  if ([409, 429, 503, 507].includes(status)) throw new Error(await response.text());
  throw Object.assign(new Error(response ? (messages[status] ?? messages.failed) : messages.offline), { offline: !response });
}

async function insist(url, fields) {
  for (let tried = 1; ; tried++) {
    try {
      return await ask(url, fields);
    } catch (error) {
      if (!error.offline || tried === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * tried));
    }
  }
}

export async function sendInParts(input, report) {
  const [file] = input.files;
  const { parts, most, tooLarge } = input.dataset;
  if (file.size > most) throw new Error(tooLarge);
  const key = crypto.getRandomValues(new Uint32Array(2)).join("");
  for (let offset = 0; ; offset += PART) {
    report((100 * offset) / (file.size || 1));
    const answer = await insist(parts, { key, offset, total: file.size, part: file.slice(offset, offset + PART) });
    if (offset + PART >= file.size) return answer.text();
  }
}

// Where several files may be chosen, only a single large one goes in parts.
const goesInParts = ({ files, multiple }) => files.length === 1 && (!multiple || files[0].size > PART);

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Returns the hidden field that stands for the file, or nothing once the fault is shown beside the input.
async function ticketFor(input) {
  input.parentElement.querySelectorAll(".errorlist").forEach((errors) => errors.remove());
  const bar = make("progress", { className: "bar xp", max: 100 });
  const label = make("label", { textContent: input.dataset.sending });
  label.append(bar);
  input.after(label);
  try {
    return make("input", { type: "hidden", name: input.name, value: await sendInParts(input, (percent) => (bar.value = percent)) });
  } catch (error) {
    const fault = make("ul", { className: "errorlist" });
    fault.setAttribute("role", "alert");
    fault.append(make("li", { textContent: error.message }));
    input.after(fault);
  } finally {
    label.remove();
  }
}

// Capturing, so that neither htmx nor the browser sends the form with the file still in it.
document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  const inputs = [...form.querySelectorAll("input[data-parts]:enabled")].filter(goesInParts);
  if (!inputs.length) return;
  event.preventDefault();
  event.stopPropagation();
  if (busy.has(form)) return;
  busy.add(form);
  const tickets = await Promise.all(inputs.map(ticketFor));
  busy.delete(form);
  if (!tickets.every(Boolean)) return;
  for (const input of inputs) input.disabled = true;
  form.append(...tickets);
  form.requestSubmit(submitter);
  for (const input of inputs) input.disabled = false;
  for (const ticket of tickets) ticket.remove();
}, true);
