"""Notes, pictures, items and people, as things to show."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Audience
from campaigns.pictures.selectors import face_url, picture_url
from campaigns.viewer import Viewer
from campaigns.words import Text, word
from campaigns.writing import markdown
from characters.actions.custom_items import any_item
from inventory.models import Item
from inventory.models.catalogue import identified, picture_of
from story.people.meeting import meet
from story.people.selectors import known_person, person_cards
from story.showing.kinds import Card, Showable
from world.folders.selectors import filed
from world.notes.actions import open_to
from world.notes.selectors import html_of, note_for, notes_for

_UNKNOWN = "-unknown"  # ends the key of an item that was shown unidentified, and stays so on that card


class Notes(Showable):
    kind, title, icon = "note", _("Notes"), "document-text"

    def reveal(self, act: Act, key: str, to: Audience) -> Text:
        note = note_for(act.viewer, key)
        open_to(act, note, to)
        return note.title

    def card(self, viewer: Viewer, key: str) -> Card | None:
        note = notes_for(viewer).filter(pk=key).first()
        if note is None:
            return None
        return Card(note.title, html_of(viewer, note), link=viewer.address("note", key))

    def offered(self, viewer: Viewer) -> Iterable[tuple[str, str]]:
        return ((note.id, note.title) for note in filed(viewer).values())


class Pictures(Showable):
    """The key is a stored picture's name. Whoever calls has made sure that it is this campaign's."""

    kind, title, icon = "picture", _("Pictures"), "photo"

    def reveal(self, act: Act, key: str, to: Audience) -> Text:
        return _("a picture")

    def kept(self, act: Act, key: str) -> tuple[str, str]:
        return key, key

    def card(self, viewer: Viewer, key: str) -> Card:
        return Card(_("Picture"), picture=picture_url(viewer.campaign.slug, key, True))


class Items(Showable):
    """Its name, picture and description, but not who has it."""

    kind, title, icon = "item", _("Items"), "cube"

    def reveal(self, act: Act, key: str, to: Audience) -> Text:
        return word(any_item(act.viewer, key).name)

    def kept(self, act: Act, key: str) -> tuple[str, str]:
        item = any_item(act.viewer, key)
        return key + _UNKNOWN * item.unidentified, picture_of(item.spec)

    def card(self, viewer: Viewer, key: str) -> Card | None:
        item = Item.objects.filter(container__campaign=viewer.campaign, pk=key.removesuffix(_UNKNOWN)).first()
        if item is None:
            return None
        item.spec = identified(item.spec, not item.unidentified and not key.endswith(_UNKNOWN))
        picture = face_url(viewer.campaign.slug, item.picture, "item", full=True)
        return Card(str(item), markdown.render(item.description), picture)


class People(Showable):
    """To show someone is to have them met."""

    kind, title, icon = "person", _("People"), "user"

    def reveal(self, act: Act, key: str, to: Audience) -> Text:
        person = known_person(act.viewer, key)
        meet(act, person, to, quietly=True)
        return str(person)

    def card(self, viewer: Viewer, key: str) -> Card | None:
        person = person_cards(viewer).get(key)
        if person is None:
            return None
        slug, html = viewer.campaign.slug, markdown.render(person.text, markdown.Links(viewer).within(key))
        caption = " · ".join(filter(None, (person.faction, person.place)))
        return Card(person.public_name, html, face_url(slug, person.picture, full=True), caption, person.url)

    def offered(self, viewer: Viewer) -> Iterable[tuple[str, str]]:
        return ((card.id, card.name) for card in person_cards(viewer).values())
