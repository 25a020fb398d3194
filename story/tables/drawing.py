"""A roll on a table within an action: what it brings, and what the GM is told of it."""

from collections import Counter
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Audience
from campaigns.models import Role
from campaigns.viewer import Viewer
from campaigns.words import listed, phrase, register, with_dice
from campaigns.writing.links import Links
from combat.limits import MOST_AT_ONCE
from inventory.actions import MOST_UNSTACKED
from inventory.selectors import as_found, rules_for, spec_for
from rules.encounters import Encounter
from rules.tables import reading, rolling
from rules.tables.rolling import Outcome, TableWhy
from story.tables.models import RandomTable
from story.tables.selectors import finder
from world.encounters.drawing import Drawn, bestiary

MOST_LINKS = 5
MOST_KINDS = 12  # of items, and of creatures
MOST_STACKED = 100_000

register({TableWhy.ROW: _("Row of the table"), TableWhy.NUMBER: _("How many")})


def as_gm(viewer: Viewer) -> Viewer:
    """A table is the GM's work, whoever rolls it."""
    return viewer if viewer.is_gm else replace(viewer, role=Role.GM)


def outcome_of(act: Act, table: RandomTable) -> Outcome:
    return rolling.roll(table.name, reading.read(table.text), finder(as_gm(act.viewer), table), act.dice)


def _bands(act: Act, outcome: Outcome) -> list[dict[str, Any]]:
    counts, room = Counter[str](), MOST_AT_ONCE
    for thing, count in outcome.things:
        if thing.is_creature and room:
            counts[thing.key] += (added := min(count or 1, room))
            room -= added
    rows = bestiary(act.viewer)
    return [{"creature": rows.get(key=key).spec(), "count": n} for key, n in [*counts.items()][:MOST_KINDS]]


def _finds(act: Act, outcome: Outcome) -> list[dict[str, Any]]:
    """One pack of each, unless the row says how many."""
    system, finds = act.campaign.system, dict[str, dict[str, Any]]()
    for thing, count in outcome.things:
        if not thing.is_creature:
            spec = as_found(system, spec_for(as_gm(act.viewer), thing.key))
            find = finds.setdefault(thing.key, {"spec": spec, "quantity": 0})
            most = MOST_STACKED if rules_for(system).stacks(spec) else MOST_UNSTACKED
            find["quantity"] = min(find["quantity"] + (count or spec.get("pack", 1)), most)
    return [*finds.values()][:MOST_KINDS]


def as_encounter(act: Act, table: RandomTable, outcome: Outcome, *, told: str) -> Drawn:
    """The players are `told` this when it is played."""
    bands, texts = _bands(act, outcome), {"name": table.name, "description": told}
    kind = Encounter.ENEMY if bands else Encounter.NEUTRAL if told else Encounter.GM_CHOICE
    story = {
        f"{key}_{code}": text for key, text in texts.items() for code, _name in settings.LANGUAGES if text
    }
    return Drawn(Encounter.NOTHING if outcome.quiet else kind, story, bands, _finds(act, outcome), table.pk)


def tell(act: Act, table: RandomTable, outcome: Outcome, reader: Viewer, to: Audience) -> None:
    """The result, and the links in it that lead somewhere for this reader. A sole link is on the result."""
    links, home = Links(reader).within(table.pk), act.campaign.get_absolute_url()
    named = {label: name for name, label, aside in outcome.links if reader.is_gm or not aside}
    found = [(label, links.address(name)) for label, name in [*named.items()][:MOST_LINKS]]
    known = [(label, address.removeprefix(home)) for label, address in found if address]
    told = outcome.text or "—"
    act.say(
        f"{table}: {told}" if reader.is_gm or not table.hidden else told,
        to,
        dice=outcome.steps[0].faces,
        link=known.pop()[1] if len(known) == 1 else "",
    )
    for label, address in known:
        act.say(f"→ {label}", to, link=address)


def tell_gm(act: Act, table: RandomTable, outcome: Outcome) -> None:
    tell(act, table, outcome, as_gm(act.viewer), GM)
    if outcome.aside:
        act.say(phrase(_("For the GM alone: %(what)s"), what=outcome.aside), GM, tone="warn")
    for step in outcome.steps[1:]:
        what = with_dice(step.what)
        act.say(listed([what, step.total], " = "), GM, dice=step.faces[:30], detail=True)
    if outcome.cut_short:
        act.say(
            _("The roll is cut short: its tables go round in a circle, or give too much."), GM, tone="warn"
        )
