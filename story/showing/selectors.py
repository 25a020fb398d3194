"""What is on a viewer's screen or waits for it, and what the GM can put there."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.memory import remembered_as_is
from campaigns.models import Change, Entry
from campaigns.selectors.journal import entry_for
from campaigns.selectors.waiting import Waiting
from campaigns.viewer import Viewer
from campaigns.writing.taps import Tap
from scenes.models import Scene
from story.showing.kinds import KINDS, Card, Showable
from story.showing.models import Attention, Showing
from world.models import Place
from world.notes.models import NotePicture
from world.notes.selectors import listing

MOST_WAITING = 20  # the newest; older ones are in the journal
ON_TV_FOR = timedelta(hours=12)  # so that the next evening begins with a clear screen
BACK_TO_PLAY = ("combat.fight", "scenes.openscene")  # a new one of these takes the TV back


class Shown(NamedTuple):
    id: str
    kind: str
    card: Card


def _standing(viewer: Viewer) -> QuerySet[Showing]:
    """Newest first."""
    showings = Showing.objects.filter(campaign=viewer.campaign, entry__withdrawn_by=None)
    return showings.order_by("-entry__number", "-pk")


def showings_to(viewer: Viewer) -> QuerySet[Showing]:
    """Their own, and those for everyone."""
    showings = _standing(viewer)
    return showings if viewer.is_gm else showings.filter(Q(user=None) | Q(user=viewer.user.pk))


def _cards(viewer: Viewer, showings: Iterable[Showing]) -> list[Shown]:
    """Each thing once, if the viewer still knows it."""
    kinds, things = {showable.kind: showable for showable in KINDS}, dict[tuple[str, str], str]()
    for showing in showings:
        things.setdefault((showing.kind, showing.key), showing.pk)
    return [
        Shown(showing_id, kind, card)
        for (kind, key), showing_id in things.items()
        if kind in kinds and (card := kinds[kind].card(viewer, key))
    ]


def attention_of(viewer: Viewer) -> Attention:
    return Attention.objects.filter(campaign=viewer.campaign, user=viewer.user.pk).first() or Attention()


def queue_for(viewer: Viewer, attention: Attention) -> list[Shown]:
    """What they have not closed yet, oldest first."""
    number, last = attention.seen_up_to, attention.seen_id
    unseen = Q(entry__number__gt=number) | Q(entry__number=number, pk__gt=last)
    return _cards(viewer, _standing(viewer).filter(unseen, user=viewer.user)[:MOST_WAITING])[::-1]


def on_tv(viewer: Viewer) -> list[Shown]:
    """One thing, or none."""
    lately = _standing(viewer).filter(user=None, entry__created__gt=timezone.now() - ON_TV_FOR)
    for showing in lately.select_related("entry")[:1]:
        since = Entry.objects.filter(campaign=viewer.campaign, number__gt=showing.entry.number)
        standing = since.filter(undone_by=None, applied__isnull=False)
        if not Change.objects.filter(
            entry__in=standing, model__in=BACK_TO_PLAY, before__isnull=True
        ).exists():
            return _cards(viewer, [showing])
    return []


def shown_by(viewer: Viewer, entry_id: str) -> list[Shown]:
    return _cards(viewer, showings_to(viewer).filter(entry=entry_for(viewer, entry_id)))[::-1]


def waiting(viewer: Viewer) -> Iterator[Waiting]:
    for shown in () if viewer.is_gm else queue_for(viewer, attention_of(viewer))[:3]:
        yield Waiting("tv", _("Something to look at: %(what)s") % {"what": shown.card.title})


def pictures_to_show(viewer: Viewer) -> list[str]:
    """For the GM: those of scenes, notes and places, and those shown before."""
    if not viewer.is_gm:
        return []
    scenes = Scene.objects.filter(campaign=viewer.campaign).exclude(picture=None)
    notes = NotePicture.objects.filter(note__campaign=viewer.campaign)
    kept = [*scenes.values_list("picture__file", flat=True), *notes.values_list("upload__file", flat=True)]
    kept += (
        Place.objects.filter(campaign=viewer.campaign).exclude(picture="").values_list("picture", flat=True)
    )
    shown = showings_to(viewer).filter(kind="picture").values_list("picture", flat=True)
    return list(dict.fromkeys([*shown, *kept]))


def known_pictures(viewer: Viewer) -> list[str]:
    return [
        *showings_to(viewer).exclude(picture="").values_list("picture", flat=True),
        *pictures_to_show(viewer),
    ]


def offers(viewer: Viewer) -> list[tuple[Showable, list[tuple[str, str]]]]:
    viewer.require_gm()
    return [(showable, offered) for showable in KINDS if (offered := list(showable.offered(viewer)))]


@remembered_as_is
def _kinds_by_key(viewer: Viewer) -> dict[str, str]:
    return {key: showable.kind for showable, offered in offers(viewer) for key, _name in offered}


def tap_to_show(viewer: Viewer, key: str) -> Tap | None:
    kind = _kinds_by_key(viewer).get(key) if viewer.is_gm else None
    return Tap(_("Show"), viewer.address("show", kind, key)) if kind else None


def handouts(viewer: Viewer) -> list[tuple[str, str, bool]]:
    """Ids, titles, and whether everyone has read them. Those come last."""
    viewer.require_gm()
    found = [(note.pk, note.title, note.reach == note.Reach.ALL) for note in listing(viewer) if note.handout]
    return sorted(found, key=lambda handout: handout[2])
