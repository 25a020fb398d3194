"""Pointing at a grid's cells, and dragging by finger."""

from tests.browser.notices import tap_through_notices

# A scene that has opened on a page without one is shown before its scripts have come.
_READY = """async (plane) => {
  for (const {dataset} of document.querySelectorAll("[data-module]")) await import(dataset.module);
  await Promise.allSettled(plane.getAnimations().map((motion) => motion.finished));
}"""


def token(page, name):
    return page.locator("#board .token", has_text=name)


def cell_of(page, name):
    return tuple(map(int, token(page, name).get_attribute("data-cell").split(",")))


def ready(page):
    """Waits until the board takes taps, and its camera is at rest."""
    page.locator("#board-plane[style]").evaluate(_READY)


def show_whole(page):
    ready(page)
    tap_through_notices(page)
    page.get_by_role("button", name="Show the whole grid").click()


def centre(page, cell):
    ready(page)
    drawing = page.locator("#board .board-art")
    box, columns = drawing.bounding_box(), int(drawing.get_attribute("viewBox").split()[2])
    size = box["width"] / columns
    return box["x"] + (cell[0] + 0.5) * size, box["y"] + (cell[1] + 0.5) * size


def tap(page, cell):
    page.touchscreen.tap(*centre(page, cell))


def drag(page, start, end):
    first, last = centre(page, start), centre(page, end)  # beforehand: a pause would be a long press
    page.mouse.move(*first)
    page.mouse.down()
    page.mouse.move(*last, steps=4)
    page.mouse.up()


def click(page, cell):
    page.mouse.click(*centre(page, cell))


def swipe(page, *steps):
    """Each step has a point `{"x": ..., "y": ...}` for each finger."""
    screen = page.context.new_cdp_session(page)
    for number, step in enumerate(steps):
        points = [{"id": finger, **point} for finger, point in enumerate(step)]
        kind = "touchMove" if number else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_timeout(150)  # a finger lifted in motion flings, and the next tap would only stop that
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
