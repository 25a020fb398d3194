// The note editor's buttons put Markdown's marks round what is selected, or at the start of its line.
document.addEventListener("click", ({ target }) => {
  const button = target.closest(".marks > button");
  if (!button) return;
  const field = button.form.elements.text;
  const { before, after = "", ownLine } = button.dataset;
  const { selectionStart: start, selectionEnd: end } = field;
  field.setRangeText(after, end, end);
  const at = ownLine === undefined ? start : field.value.slice(0, start).lastIndexOf("\n") + 1;
  field.setRangeText(before, at, at);
  field.focus();
  field.setSelectionRange(start + before.length, end + before.length);
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
