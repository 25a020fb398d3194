"""Clues as things to search for, link to and show."""

from collections.abc import Iterator

from django.http import Http404
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from markupsafe import Markup

from campaigns.engine import Act, Audience
from campaigns.memory import rows_of
from campaigns.pictures.selectors import picture_url
from campaigns.viewer import Viewer
from story.clues.board.selectors import board_for
from story.clues.finding import make_known
from story.clues.models import Clue
from story.clues.selectors import clue_cards, whereabouts
from story.showing.kinds import Card, Showable
from world.search.subjects import Subject, about


def clues(viewer: Viewer) -> Iterator[Subject]:
    spots = whereabouts(viewer)
    for card in clue_cards(viewer).values():
        scenes = [spot.scene_id for spot, _name in spots.get(card.id, ())]
        yield about(card.name, card.url, card.id, card.text, card.notes, card.conclusion, to=scenes)


def on_the_board(viewer: Viewer) -> Iterator[Subject]:
    """The party's own words."""
    board, page = board_for(viewer), viewer.address("board")
    for face in (*(card.face for card in board.cards.values()), *board.spare.values()):
        if face.kind == "memo":
            yield Subject(face.name, f"{page}#card-{face.id}", texts=(face.text,), where=face.signed)
    for thread in (each for each in board.threads if each.label):
        ends = f"{thread.one.name} — {thread.other.name}"
        yield Subject(thread.label, f"{page}#card-{thread.one.id}", where=ends)


def pictures(viewer: Viewer) -> Iterator[str]:
    return (card.picture for card in clue_cards(viewer).values())


class Clues(Showable):
    kind, title, icon = "clue", _("Clues"), "finger-print"

    def reveal(self, act: Act, key: str, to: Audience) -> str:
        """The caller has checked the right to it: a finder does not know it yet."""
        for clue in rows_of(Clue, campaign_id=act.campaign.pk).among([key]):
            make_known(act, clue, to)
            return clue.name
        raise Http404

    def card(self, viewer: Viewer, key: str) -> Card | None:
        if (card := clue_cards(viewer).get(key)) is None:
            return None
        slug = viewer.campaign.slug
        html = render_to_string("clues/shown.html", {"viewer": viewer, "slug": slug, "card": card})
        picture = picture_url(slug, card.picture, full=True)
        return Card(card.name, Markup(html), picture, caption=_("A clue"), link=card.url)

    def offered(self, viewer: Viewer) -> Iterator[tuple[str, str]]:
        return ((card.id, card.name) for card in clue_cards(viewer).values())
