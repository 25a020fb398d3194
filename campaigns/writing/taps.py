"""What a reader can tap in a text: a button beside a `[[link]]`, dice, and the box of a task."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.html import escape, format_html
from django.utils.translation import gettext as _

from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text
from campaigns.writing.links import FoundLinks, Links


class Tap(NamedTuple):
    word: Text  # on the button
    url: str
    method: str = "post"  # "get" opens a dialog


# Each is given the id of what a link leads to, for every link on a page: it should only look in memory.
LINK_TAPS = Registry[Callable[[Viewer, str], Tap | None]]()


@dataclass(frozen=True)
class Controls:
    """Where a text's dice and ticks are sent. Without an address they cannot be tapped."""

    roll_url: str = ""  # of the chat
    rolls_openly: bool = False  # else only the GM and the roller see it, as always within a secret
    tick_url: str = ""  # with a query, to which `box` and `done` are added


class Link(NamedTuple):
    name: str
    label: str

    def html(self, links: Links | FoundLinks | None, *, with_taps: bool) -> str:
        target = links and links.target(self.name)
        if not links or not target:
            return escape(self.label)
        html = format_html('<a href="{}">{}</a>', target.address, self.label)
        if not (with_taps and isinstance(links, Links) and links.taps):
            return html
        for tap in filter(None, (offer(links.viewer, target.id) for offer in LINK_TAPS)):
            button = ' <button type="button" class="tap" hx-{0}="{1}" aria-label="{2}: {3}">{2}</button>'
            html += format_html(button, tap.method, tap.url, tap.word, self.label)
        return html


class Dice(NamedTuple):
    typed: str
    secret: bool

    def html(self, controls: Controls) -> str:
        if not controls.roll_url:
            return format_html("<mark>{}</mark>", self.typed)
        is_open = controls.rolls_openly and not self.secret
        return format_html(
            '<button type="button" class="tap dice" name="text" value="{} {}" hx-post="{}" '
            'title="{}">{}</button>',
            "/r" if is_open else "/gr",
            self.typed,
            controls.roll_url,
            _("Roll") if is_open else _("Roll in secret"),
            self.typed,
        )


class Task(NamedTuple):
    box: int
    done: bool
    words: str

    def html(self, controls: Controls) -> str:
        to = f"{controls.tick_url}&box={self.box}&done={int(not self.done)}"
        return format_html(
            '<button type="button" class="task" role="checkbox" aria-checked="{}" aria-label="{}" {}>'
            "</button>",
            "true" if self.done else "false",
            self.words or "—",
            format_html('hx-post="{}" data-no-toast', to) if controls.tick_url else "disabled",
        )
