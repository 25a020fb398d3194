"""Not waiting out the timers of what pops up."""

_TAP_THROUGH = """() => {
  if (document.adoptedStyleSheets.length) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#toast, #toast *, #bubbles, #bubbles * { pointer-events: none !important }");
  document.adoptedStyleSheets = [sheet];
}"""


def tap_through_notices(page):
    """Until the page is left. A toast or speech would hold a tap up for the seconds that it lies over it."""
    page.evaluate(_TAP_THROUGH)


def close_shown(page):
    """Its button is off for a moment, against a stray tap. A click would look again half a second later."""
    page.wait_for_function("() => !document.querySelector('#shown button:disabled')", polling=30)
    page.locator("#shown").get_by_role("button", name="Close").first.click()
