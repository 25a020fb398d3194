"""Pointing at a grid's cells."""

AT_REST = "(plane) => Promise.allSettled(plane.getAnimations().map((motion) => motion.finished))"


def token(page, name):
    return page.locator("#board .token", has_text=name)


def cell_of(page, name):
    return tuple(map(int, token(page, name).get_attribute("data-cell").split(",")))


def centre(page, cell):
    """Once the camera has come to rest."""
    page.wait_for_selector("#board-plane[style]", state="attached")
    page.locator("#board-plane").evaluate(AT_REST)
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
