"""Our own adventures. Each is written as steps, which a GM's actions take in a campaign that is never kept.

What they have built is gathered and brought in just as a file's contents are.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.http import Http404

from archives.adventure.actions import Outcome, bring
from archives.adventure.contents import Adventure
from archives.adventure.gathering import gather
from archives.checking import NewIds
from campaigns.actions.founding import found_campaign
from campaigns.actions.time import set_date
from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.models import Campaign, Change, User
from campaigns.models.at_hand import serving
from campaigns.models.tracked import new_id
from campaigns.openings import Openings
from campaigns.registry import Registry
from campaigns.viewer import Viewer, viewer_for
from campaigns.words import Text
from inventory.models import StarterMark
from inventory.starter import load_starter_tables, starter_tables
from rules.dice import RandomDice


@dataclass(frozen=True)
class Bundled:
    key: str  # it is stored, and never changes
    game: str
    name: Text
    blurb: Text
    build: Callable[[Intent], None]
    opens_at: str = ""  # an ISO date, for a campaign that begins with it


SHELVES = Registry[Callable[[], Iterable[Bundled]]]()  # called when first needed, to keep the start quick


def bundled_for(game: str) -> list[Bundled]:
    return [each for shelf in SHELVES for each in shelf() if each.game == game]


def one_of(game: str, key: str) -> Bundled:
    for each in bundled_for(game):
        if each.key == key:
            return each
    raise Http404


def _lasting_ids(key: str, campaign: Campaign) -> dict[str, str]:
    """The same at every building, by the order of their making, so that a second import knows them."""
    made = Change.objects.filter(entry__campaign=campaign, before__isnull=True).order_by(
        "entry__number", "pk"
    )
    counts, ids = Counter[str](), {}
    for label, row in made.values_list("model", "row"):
        counts[label] += 1
        ids[row] = hashlib.sha256(f"{key} {label} {counts[label]}".encode()).hexdigest()[:16]
    return ids


def _restore_the_starter_rows() -> None:
    for table, rows in starter_tables().items():
        table.objects.filter(key__in=rows).delete()
    StarterMark.objects.all().delete()
    load_starter_tables()


def built(bundled: Bundled, gm: User) -> Adventure:
    """In the current language, and of the site's catalogue unless its admins have changed that too much."""
    try:
        return _built(bundled, gm)
    except (Refusal, Http404, ObjectDoesNotExist):  # as when a ready character can no longer afford a gun
        return _built(bundled, gm, _restore_the_starter_rows)


def _built(bundled: Bundled, gm: User, prepare: Callable[[], None] = lambda: None) -> Adventure:
    with transaction.atomic(), serving(None):
        prepare()
        campaign = found_campaign(gm=gm, name=bundled.key, system=bundled.game, slug=f"building-{new_id()}")
        with serving(campaign.pk):
            bundled.build(Intent(viewer_for(gm, campaign.slug), dice=RandomDice(seed=1)))
        adventure = gather(viewer_for(gm, campaign.slug), str(bundled.name))
        ids = NewIds((), bundled.game, keeping=_lasting_ids(bundled.key, campaign))
        transaction.set_rollback(True)
    for note in adventure.tables.get("world.note", ()):
        note["folder"] = note["folder"] or adventure.name
    return replace(adventure, **ids.renamed({"tables": adventure.tables, "links": adventure.links}))


def add(intent: Intent, bundled: Bundled, *, copy: bool = False, offer: bool = False) -> Done[Outcome]:
    return bring(intent, built(bundled, intent.viewer.user), copy=copy, offer=offer, bundled=bundled.key)


class BundledOpenings(Openings):
    def offered(self, game: str) -> list[Bundled]:
        return bundled_for(game)

    def begin(self, gm: Viewer, key: str) -> None:
        bundled = one_of(gm.campaign.system, key)
        if bundled.opens_at:
            set_date(Intent(gm), moment=bundled.opens_at)
        add(Intent(gm), bundled, offer=True)
