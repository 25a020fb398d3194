"""The bytes that a change sends to each open table."""

from collections.abc import Iterator
from contextlib import ExitStack, closing

from bench.client import WrongReply
from bench.report import Report
from bench.stage import Served, Stage
from bench.tab import Tab
from bench.table import Post

HEALTH_BYTES, STEP_BYTES = 2000, 500


def _sizes(tabs: list[Tab], actor: Tab, post: Post) -> list[int]:
    entry = actor.hands.act(post).headers["X-Prival-Done"]
    patches = [next(tab.patches) for tab in tabs]
    if {patch.cursor for patch in patches} != {entry}:
        raise WrongReply("A patch was not the action's.")
    return [patch.size for patch in patches]


def _measure(report: Report, served: Served) -> None:
    table = served.table
    with ExitStack() as stack:
        gm, walker, _other = tabs = [
            stack.enter_context(closing(Tab(served.site, table, user)))
            for user in (table.gm, *table.players[:2])
        ]
        changes = (  # each with the viewers that are judged
            ("A change of health", gm, table.wound, HEALTH_BYTES, slice(None)),
            ("The GM moves a token", gm, table.place, STEP_BYTES, slice(1, None)),
            ("A player's step in a fight", walker, table.step, STEP_BYTES, slice(2, None)),
            ("An attack", walker, table.attacks[0], 0, slice(0)),
        )
        for name, actor, post, most, judged in changes:
            sizes = _sizes(tabs, actor, post)
            _sizes(tabs, gm, table.undo(gm.hands.get(table.cursor_address).text))
            whom = ", ".join(("GM", "its player", "another")[judged])
            target, met = f"≤ {most}: {whom}" if most else "", max(sizes[judged], default=0) <= most
            report.add(table.game.capitalize(), name, *sizes, target=target, met=met)


def run(stage: Stage) -> Iterator[Report]:
    report = Report("Bytes to an open table", ("Game", "Change", "GM", "Its player", "Another player"))
    for served in stage.usual:
        _measure(report, served)
    yield report
