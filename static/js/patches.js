// A page's live regions as its stream has told them. Each comes as pieces of its last text (campaigns/updates/splices.py).
import { newToken } from "./requests.js";

const told = new Map(); // by id: { bytes, twin }

function spliced(old, splices) {
  const pieces = splices.map((each) => (Array.isArray(each) ? old.subarray(each[0], each[0] + each[1]) : new TextEncoder().encode(each)));
  const bytes = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes;
}

// The server leaves a form's tokens out, since they would differ in every patch.
function parsed(bytes) {
  const twin = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");
  for (const input of twin.querySelectorAll('input[name=csrfmiddlewaretoken][value=""]')) input.value = document.body.dataset.csrf;
  return twin;
}

// Returns a function that gives a document for each region that was drawn, changed or not.
export function absorb(regions) {
  for (const [id, splices] of Object.entries(regions)) {
    if (splices.length) told.set(id, { bytes: spliced(told.get(id)?.bytes, splices) });
  }
  return () => Object.keys(regions).map((id) => {
    const twin = (told.get(id).twin ??= parsed(told.get(id).bytes));
    for (const input of twin.querySelectorAll("input[type=hidden][name=token]")) input.value = newToken();
    return twin;
  });
}
