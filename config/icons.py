"""Icons. Those that templates name are collected into one static file; any other is drawn in place."""

import re
from functools import cache

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from heroicons.jinja import heroicon_outline
from markupsafe import Markup

from config.paths import RESOURCES

SPRITE = "icons.svg"
_NAMED = re.compile(rb"""\bicon\(["']([\w-]+)["']\)""")


@cache
def named() -> list[str]:
    sources = (path.read_bytes() for path in (RESOURCES / "templates").rglob("*.html"))
    return sorted({name.decode() for source in sources for name in _NAMED.findall(source)})


def _shapes(name: str) -> str:
    return "".join(re.findall(r"<path [^>]*>", heroicon_outline(name)))


def sprite() -> str:
    symbols = (f'<symbol id="{name}" viewBox="0 0 24 24">{_shapes(name)}</symbol>' for name in named())
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'


@cache
def icon(name: str) -> Markup:
    collected = not settings.DEBUG and SPRITE in getattr(staticfiles_storage, "hashed_files", ())
    if collected and name in named():
        address = f"{staticfiles_storage.url(SPRITE)}#{name}"
        return Markup(f'<svg class="icon" aria-hidden="true"><use href="{address}"/></svg>')
    return Markup(f'<svg class="icon" aria-hidden="true" viewBox="0 0 24 24">{_shapes(name)}</svg>')
