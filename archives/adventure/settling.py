"""Fitting an adventure's rows to the campaign that they come into. These are steps of an action."""

from collections.abc import Iterable
from fractions import Fraction

from django.db.models import Max
from django.utils.translation import gettext_lazy as _

from archives.campaign.scenes import check_scenes
from archives.tables import Row
from campaigns.engine import Act, Refusal
from campaigns.memory import rows_of
from campaigns.models import Campaign, Tracked
from campaigns.words import phrase
from characters.actions import timers
from characters.horror.models import HorrorTrauma
from characters.models import Character, Status
from characters.selectors import unfiltered_figures
from inventory.actions import check_room_for_own, keep_own
from inventory.models import OwnItem
from inventory.models.catalogue import sections_of
from scenes.models import Scene, Token
from scenes.preparing.actions import give_letters
from scenes.preparing.limits import MOST_SCENES
from story.clues.actions import MOST_CLUES
from story.clues.models import Clue
from story.people import parts
from story.people.models import Part, Person
from story.sessions.actions import MOST_PINNED
from story.sessions.models import PlanNote
from world.models import Atlas, Place, Road, Territory
from world.notes.actions import folded
from world.notes.models import Note

MAP_MARGIN = Fraction(97, 100)


def has_a_map(campaign: Campaign) -> bool:
    """One that it has chosen, or has begun to fill."""
    features = (model.objects.filter(campaign=campaign).exists() for model in (Place, Road, Territory))
    return Atlas.objects.filter(campaign=campaign).exists() or any(features)


def add_spares(act: Act, spares: list[Row]) -> list[str]:
    """Those that this site lacks become the campaign's own. Returns their names."""
    added = []
    for section, table in sections_of(act.campaign.system).items():
        specs = {spare["spec"]["key"]: spare["spec"] for spare in spares if spare["section"] == section}
        present = set(table.objects.values_list("key", flat=True)) if specs else set()
        added += [
            keep_own(act, section, specs[key], key=key, hidden=True) for key in sorted(set(specs) - present)
        ]
    return [str(row) for row in added]


def before_saving(act: Act, rows: list[Tracked], later_by: int, *, offer: bool) -> None:
    """`later_by` is how many seconds this campaign's clock is ahead."""
    standing = {row.character_id for row in rows if isinstance(row, Token)}
    last = PlanNote.objects.filter(campaign=act.campaign).aggregate(last=Max("position"))["last"]
    for row in rows:
        if isinstance(row, Character) and not row.is_npc:
            row.hidden = not offer
        elif isinstance(row, Character) and row.pk in standing:
            row.status = Status.PREPARED
        elif isinstance(row, Character):
            row.hidden |= row.status == Status.ACTIVE
        elif isinstance(row, OwnItem):
            row.hidden |= not row.shared_key  # hiding a version of a shared row would hide that row
        elif isinstance(row, Place) and row.expires is not None:
            row.expires += later_by
        elif isinstance(row, HorrorTrauma):
            row.since += later_by
        elif isinstance(row, PlanNote) and last is not None:
            row.position += last + 1


def save(row: Tracked) -> None:
    if isinstance(row, Note):
        row.folded = folded(row.title, row.text)
    row.save()


def named_by_themselves(rows: list[Tracked]) -> list[Tracked]:
    """A person's shop bears their name."""
    shops = {row.trader_id for row in rows if isinstance(row, Part)}
    return [row for row in rows if row.pk not in shops]


def name_the_parts(rows: list[Tracked]) -> None:
    """A person who was unmasked is in their guise again, and so are their sheet, shop and quests."""
    for row in rows:
        if isinstance(row, Person):
            parts.spread(row)


def fit_the_map(act: Act, rows: Iterable[Tracked]) -> bool:
    """Every map is as wide as any other. On a lower one, all that came shrinks as one, if it has to."""
    features = [row for row in rows if isinstance(row, Place | Road | Territory)]
    points = (point for row in features for point in ([row.point] if isinstance(row, Place) else row.points))
    lowest, height = max((y for _x, y in points), default=0), Atlas.of(act.campaign).height
    if lowest <= height:
        return False
    scale = MAP_MARGIN * height / lowest
    for row in features:
        if isinstance(row, Place):
            row.x, row.y, row.radius = (int(length * scale) for length in (row.x, row.y, row.radius))
        else:
            row.points = [[int(x * scale), int(y * scale)] for x, y in row.points]
        row.save()
    return True


def settle_characters(act: Act, rows: Iterable[Tracked], later_by: int) -> None:
    keys = [row.pk for row in rows if isinstance(row, Character)]
    characters = rows_of(Character, campaign_id=act.campaign.pk).among(keys)
    for figure in unfiltered_figures(act.campaign, characters):
        figure.health  # noqa: B018 (a sheet that lacks a row fails here, and not on a page)
    give_letters(act, [character for character in characters if character.tag])
    for character in characters:
        timers.put_off(act, character, later_by)


def check_limits(campaign: Campaign) -> None:
    for rows, most, what in (
        (Scene.objects.all(), MOST_SCENES, _("Scenes")),
        (Clue.objects.all(), MOST_CLUES, _("Clues")),
        (PlanNote.objects.filter(session=None), MOST_PINNED, _("Session plans")),
    ):
        if rows.filter(campaign=campaign).count() > most:
            text = _("The campaign has no room for this adventure. %(what)s: at most %(most)s.")
            raise Refusal(phrase(text, what=what, most=most))
    check_room_for_own(campaign, 0)
    check_scenes(campaign)
