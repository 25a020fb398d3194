"""Striking entries out and bringing them back, and naming them to each reader as that reader knew them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from campaigns.engine import veils
from campaigns.engine.act import Act
from campaigns.engine.ledger import Step, batches
from campaigns.engine.lines import Audience, StoredLine
from campaigns.models import Entry
from campaigns.selectors import records
from campaigns.words import Text, phrase
from rules.explain import Named

MOST_NAMED = 20


def _headlines(lines: Iterable[StoredLine]) -> list[StoredLine]:
    """The likeliest to name the action come first. A warning to a few is a reminder, not a name."""
    return sorted(
        lines,
        key=lambda line: (
            "stub" in line,
            line["detail"],
            line["tone"] == "warn" and not line["to"]["players"],
        ),
    )


def retell(act: Act, template: Text, entries: Sequence[Entry]) -> None:
    """Nobody learns more of an entry than they can read in it now."""
    unnamed = Audience()
    for entry in entries[:MOST_NAMED]:
        told = Audience()
        for line in _headlines(entry.lines):
            to = Audience.of([line])
            new = Audience(to.players and not told.players, to.gm and not told.gm, to.users - told.users)
            if told.players:
                new = replace(new, users=frozenset())
            if "stub" in line:
                unnamed |= replace(new, users=frozenset())  # a named user may be the GM, who reads the rest
            elif new != Audience():
                act.say(
                    phrase(template, what=Named(line["text"]["ru"], line["text"]["en"])), new, tone="warn"
                )
                act.lines[-1]["about"] = line.get("about", entry.pk)
            told |= to
    act.say(phrase(template, what=_("an earlier action")), unnamed, tone="warn")


def strike_out(act: Act, entries: Sequence[Entry], steps: Mapping[str, list[Step]], by: Entry) -> None:
    """From the first of them that changed who knows what, only the GM reads them."""
    in_order = sorted(entries, key=lambda entry: entry.applied or 0)
    telling = (n for n, entry in enumerate(in_order) if veils.changes_who_knows(steps.get(entry.pk, ())))
    veils.veil([entry for entry in in_order[next(telling, len(in_order)) :] if not entry.withdrawn_by_id])
    _mark(act, entries, by.pk)
    records.strike_out({entry.pk for entry in entries}, by)


def bring_back(act: Act, entries: Sequence[Entry]) -> None:
    veils.unveil([entry for entry in entries if not entry.withdrawn_by_id])
    _mark(act, entries, None)
    records.forget({key for entry in entries for key in (entry.pk, entry.undone_by_id)})


def _mark(act: Act, entries: Sequence[Entry], undone_by: str | None) -> None:
    for batch in batches(entries):
        Entry.objects.filter(pk__in=[entry.pk for entry in batch]).update(undone_by=undone_by)
    act.entry.noticed |= any(entry.noticed for entry in entries)
    if len(asides := {entry.aside for entry in entries}) == 1:
        act.entry.aside = asides.pop()
