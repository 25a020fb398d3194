"""The board is the same for all, the GM included: it holds only what every player knows."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.memory import remembered_as_is, rows_of
from campaigns.pictures.selectors import picture_url
from campaigns.selectors.members import member_names
from campaigns.selectors.viewpoints import room_of
from campaigns.viewer import Viewer
from campaigns.writing import markdown
from story.clues.board.layout import free_spots
from story.clues.models import Card, Memo, Thread
from story.clues.selectors import shared_clues
from story.people.selectors import person_cards
from world.selectors.places import known_places, place_card

ASIDE = "board"  # what its entries are set aside under
KINDS = {"clue": _("Clues"), "person": _("People"), "place": _("Places"), "memo": _("Notes")}


@dataclass(frozen=True)
class Face:
    """What is written on a card."""

    id: str
    kind: str
    name: str
    text: str
    url: str
    picture: str = ""
    signed: str = ""


@dataclass(frozen=True)
class Hung:
    face: Face
    x: int
    y: int


@dataclass(frozen=True)
class Tied:
    id: str
    one: Face
    other: Face
    label: str


@dataclass(frozen=True)
class Board:
    cards: dict[str, Hung]  # by subject, in reading order
    threads: list[Tied]
    spare: dict[str, Face]  # what the party knows, and could hang

    def ties_by_card(self) -> dict[str, list[tuple[Tied, Face]]]:
        """Each thread, and the card at its far end."""
        ties: dict[str, list[tuple[Tied, Face]]] = {key: [] for key in self.cards}
        for thread in self.threads:
            ties[thread.one.id].append((thread, thread.other))
            ties[thread.other.id].append((thread, thread.one))
        return ties


def opening(text: str, width: int = 60) -> str:
    short = shorten(text, width, placeholder="…")
    return f"{text[: width - 1]}…" if short == "…" else short


def _gist(text: str) -> str:
    return opening(markdown.plain(text), 160)


def _faces(room: Viewer) -> Iterator[Face]:
    slug, names = room.campaign.slug, member_names(room)
    for clue in shared_clues(room):
        picture = picture_url(slug, clue.picture, full=True)
        yield Face(clue.id, "clue", clue.name, _gist(clue.text), clue.url, picture)
    for person in person_cards(room).values():
        yield Face(person.id, "person", person.name, _gist(person.text), person.url, person.portrait)
    for place in (place_card(room, row) for row in known_places(room)):
        url = f"{reverse('map', args=[slug])}#{place.id}"
        picture = picture_url(slug, place.picture, full=True)
        yield Face(place.id, "place", place.name, _gist(place.text), url, picture)
    for memo in rows_of(Memo, campaign_id=room.campaign.pk).all():
        url, author = reverse("board-memo", args=[slug, memo.pk]), names.get(memo.author_id, "")
        yield Face(memo.pk, "memo", opening(memo.text), memo.text, url, signed=author)


@remembered_as_is
def _known(room: Viewer) -> dict[str, Face]:
    return {face.id: face for face in _faces(room)}


@remembered_as_is
def _board(room: Viewer) -> Board:
    """A clue hangs itself as soon as everyone knows it. It gets a row when the board is next touched."""
    faces = _known(room)
    rows = {card.subject: card for card in rows_of(Card, campaign_id=room.campaign.pk).all()}
    hung = [Hung(faces[key], c.x, c.y) for key, c in rows.items() if key in faces and not c.taken_down]
    spots = free_spots([(card.x, card.y) for card in hung])
    hung += [Hung(f, *next(spots)) for f in faces.values() if f.kind == "clue" and f.id not in rows]
    cards = {card.face.id: card for card in sorted(hung, key=lambda card: (card.y, card.x))}
    threads = [
        Tied(thread.pk, faces[thread.one], faces[thread.other], thread.label)
        for thread in rows_of(Thread, campaign_id=room.campaign.pk).all()
        if thread.one in cards and thread.other in cards
    ]
    return Board(cards, threads, {key: face for key, face in faces.items() if key not in cards})


def board_for(viewer: Viewer) -> Board:
    return _board(room_of(viewer))


def known_memo(viewer: Viewer, memo_id: str) -> Memo:
    for memo in rows_of(Memo, campaign_id=viewer.campaign.pk).among([memo_id]):
        return memo
    raise Http404


def may_delete(viewer: Viewer, memo: Memo) -> bool:
    """Anyone else can only take it down."""
    return viewer.is_gm or memo.author_id == viewer.user.pk


def known_thread(viewer: Viewer, thread_id: str) -> Tied:
    for thread in board_for(viewer).threads:
        if thread.id == thread_id:
            return thread
    raise Http404


def thread_between(viewer: Viewer, one: str, other: str) -> Tied | None:
    return next((t for t in board_for(viewer).threads if {t.one.id, t.other.id} == {one, other}), None)
