// Makes a live region match fresh HTML while leaving alone what the user is doing:
// focus, typed text, open <details>, and anything marked data-keep (an editor opened in place).

const isControl = (node) => node.matches("input, textarea, select");

function isBeingEdited(control) {
  if (control.name === "token") return true; // requests.js decides when a request token is spent
  if (control.type === "hidden") return false;
  if (control.type === "checkbox" || control.type === "radio") return control.checked !== control.defaultChecked;
  if (control === document.activeElement) return true;
  if (control.options) return [...control.options].some((o, i) => o.selected !== o.defaultSelected && (i > 0 || !o.selected));
  return control.value !== control.defaultValue;
}

// page.js has put it into local time.
const isSameMoment = (old, fresh) => Boolean(old.dateTime) && old.dateTime === fresh.dateTime;

function copyAttributes(old, fresh) {
  const keep = (name) => name === "open" && old.matches("details");
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !keep(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !keep(name)) old.setAttribute(name, value);
  }
}

// htmx binds an element to its address once, so an element with a new address is replaced, not reused.
const address = (node) => node.getAttribute?.("hx-post") ?? node.getAttribute?.("hx-get") ?? "";
// Not node.id: on a form, that would be a field named "id".
const idOf = (node) => node.getAttribute?.("id") ?? "";

function fits(old, fresh) {
  if (idOf(old) !== idOf(fresh)) return false;
  return old.hasAttribute?.("data-keep") || (old.nodeName === fresh.nodeName && address(old) === address(fresh));
}

function twinAmong(candidates, fresh) {
  for (const old of candidates) if (fits(old, fresh)) return old;
  return null;
}

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh) || isSameMoment(old, fresh)) return;
  if (old.hasAttribute("data-keep") || (isControl(old) && isBeingEdited(old))) return;
  copyAttributes(old, fresh);

  // Text is reused only where it stands. Otherwise a new row would shift the white space round all the others.
  const unused = new Set(old.childNodes);
  let beside = old.firstChild;
  const pairs = [...fresh.childNodes].map((child) => {
    const kept = twinAmong(child.nodeType === Node.TEXT_NODE ? [beside].filter((node) => unused.has(node)) : unused, child);
    unused.delete(kept);
    if (kept) beside = kept.nextSibling;
    return [kept, child];
  });
  unused.forEach((node) => node.remove());

  // Moving a node blurs it, so the one with the focus stays put and the rest go around it.
  const anchor = pairs.find(([kept]) => kept?.contains(document.activeElement))?.[0];
  let next = old.firstChild;
  for (const [kept, child] of pairs) {
    const node = kept ?? document.importNode(child, true);
    if (node === next || node === anchor) next = node.nextSibling;
    else old.insertBefore(node, next);
    if (kept) morph(kept, child);
    else if (node.nodeType === Node.ELEMENT_NODE) htmx.process(node);
  }
}
