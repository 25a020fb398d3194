"""Pointing at a grid's cells."""


def token(page, name):
    return page.locator("#board .token", has_text=name)


def centre(page, cell):
    drawing = page.locator("#board .board-art")
    box, columns = drawing.bounding_box(), int(drawing.get_attribute("viewBox").split()[2])
    size = box["width"] / columns
    return box["x"] + (cell[0] + 0.5) * size, box["y"] + (cell[1] + 0.5) * size


def tap(page, cell):
    page.touchscreen.tap(*centre(page, cell))


def drag(page, start, end):
    page.mouse.move(*centre(page, start))
    page.mouse.down()
    page.mouse.move(*centre(page, end), steps=4)
    page.mouse.up()


def click(page, cell):
    page.mouse.click(*centre(page, cell))
