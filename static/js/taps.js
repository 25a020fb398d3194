// A double tap presses once. A control marked data-repeats ("one more") is meant to be tapped in a row.
const SECOND_TAP = 400; // ms after the first
const FINGER = 24; // px
const AFTER_ANSWER = 700;
const NAVIGATION = 3000;

const isPress = (event, control) => ["click", "submit"].includes(event?.type) && !control.matches("[data-repeats]");

// By the second tap a dialog may have opened or closed, and another button may lie under the finger.
let touching = false;
let lastClick = null;
let sentBy = null;

function isSecondTap(click) {
  if (!sentBy || click.detail < (touching ? 1 : 2)) return false; // a mouse counts its clicks; iOS does not count taps
  return click.timeStamp - sentBy.timeStamp < SECOND_TAP && Math.hypot(click.x - sentBy.x, click.y - sentBy.y) < FINGER;
}

function filterClick(click) {
  if (!isSecondTap(click)) return void (lastClick = click);
  click.preventDefault();
  click.stopImmediatePropagation();
}

addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType === "touch"), true);
addEventListener("click", filterClick, true);

// htmx would queue a second press, and send whatever the first had left in the form. Typing makes it a new one.
const pending = new WeakMap(); // a control or form: the event that pressed it
const release = (control, press) => pending.get(control) === press && pending.delete(control);
const isRepeat = (control, press) => pending.has(control) && pending.get(control).submitter === press.submitter;

document.addEventListener("input", ({ target }) => pending.delete(target.form));

document.addEventListener("htmx:confirm", (event) => {
  const { elt, triggeringEvent: press } = event.detail;
  if (isPress(press, elt) && isRepeat(elt, press)) event.preventDefault();
});

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr, requestConfig } }) => {
  const { triggeringEvent: press, verb } = requestConfig;
  if (!isPress(press, elt)) return;
  sentBy = lastClick;
  if (verb === "get") return;
  pending.set(elt, press);
  xhr.addEventListener("loadend", () => {
    const emptied = xhr.getResponseHeader("X-Prival-Done") && elt.querySelector("input:not([type=hidden]), textarea");
    if (emptied) setTimeout(release, AFTER_ANSWER, elt, press);
    else release(elt, press);
  });
});

// A plain form sent again would drop the first answer, and be told that the name is taken or the step is past.
addEventListener("submit", (press) => {
  const form = press.target;
  if (press.defaultPrevented || form.getAttribute("method") !== "post" || !isPress(press, form)) return;
  if (isRepeat(form, press)) return press.preventDefault();
  pending.set(form, press);
  sentBy = lastClick;
  setTimeout(release, NAVIGATION, form, press);
});
