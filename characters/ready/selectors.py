"""The ready characters on offer, as far as someone choosing among them may know them."""

from dataclasses import dataclass

from campaigns.memory import remembered_as_is, rows_by, rows_of
from campaigns.viewer import Viewer
from campaigns.writing import markdown
from characters.models import Character, Detail, Status
from characters.portraits.faces import portrait_of
from rules.text import fold


@dataclass(frozen=True)
class ReadyCard:
    id: str
    name: str
    picture: str
    occupation: str
    about: str  # the first paragraph of its biography; the rest is for whoever takes it
    hidden: bool


def on_offer(viewer: Viewer) -> list[Character]:
    ready = rows_of(Character, campaign_id=viewer.campaign.pk).where(status=Status.READY)
    return [each for each in ready if viewer.is_gm or (viewer.plays and not each.hidden)]


@remembered_as_is
def ready_cards(viewer: Viewer) -> list[ReadyCard]:
    ready = sorted(on_offer(viewer), key=lambda each: (fold(str(each)), each.pk))
    details, cards = rows_by(Detail, "character_id", [each.pk for each in ready]), []
    for each in ready:
        texts = {detail.key: detail.text for detail in details[each.pk].all()}
        about = markdown.plain(texts.get("biography", "").partition("\n")[0])
        cards.append(
            ReadyCard(each.pk, str(each), portrait_of(each), texts.get("occupation", ""), about, each.hidden)
        )
    return cards


def pictures(viewer: Viewer) -> list[str]:
    return [card.picture for card in ready_cards(viewer)]
