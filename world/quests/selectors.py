"""What a viewer may know of the quests."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.memory import remembered
from campaigns.viewer import Viewer
from campaigns.words import Text, counted, signed
from inventory.models.catalogue import identified, name_of
from world.factions.selectors import Party, parties
from world.game import game_of
from world.models import Quest
from world.trade.money import amount_in


@dataclass(frozen=True)
class QuestCard:
    id: str
    name: str
    status: Quest.Status
    hidden: bool
    giver: str
    place: str
    place_id: str
    text: str
    notes: str
    rewards: list[Text]
    items: list[tuple[str, Text]]
    secret_reward: bool  # for the GM: a player cannot tell a secret reward from none
    paid: bool


def known_quests(viewer: Viewer) -> QuerySet[Quest]:
    quests = Quest.objects.filter(campaign=viewer.campaign).select_related("place", "currency")
    told = quests.filter(hidden=False).exclude(status=Quest.Status.HIDDEN)
    return (quests if viewer.is_gm else told).order_by("name", "pk")


def _rewards(viewer: Viewer, quest: Quest, known: dict[str, Party]) -> list[Text]:
    growth = game_of(viewer).growth
    told = growth.describe(quest.growth) if growth else []
    told += [amount_in(quest.currency, quest.money)] if quest.money else []
    return told + [f"{known[pk]} {signed(change)}" for pk, change in quest.standings.items() if pk in known]


def _card(viewer: Viewer, quest: Quest, known: dict[str, Party]) -> QuestCard:
    shown = viewer.is_gm or quest.paid or not quest.secret_reward
    place = quest.place if quest.place and (viewer.is_gm or not quest.place.hidden) else None
    items = [
        (
            each["id"],
            counted(name_of(identified(each["spec"]) if viewer.is_gm else each["spec"]), each["quantity"]),
        )
        for each in quest.items
    ]
    return QuestCard(
        id=quest.pk,
        name=quest.name,
        status=Quest.Status(quest.status),
        hidden=not quest.witnesses.players,
        giver=quest.giver,
        place=str(place or ""),
        place_id=place.pk if place else "",
        text=quest.text,
        notes=quest.notes if viewer.is_gm else "",
        rewards=_rewards(viewer, quest, known) if shown else [],
        items=items if shown else [],
        secret_reward=viewer.is_gm and quest.secret_reward and not quest.paid,
        paid=quest.paid,
    )


@remembered
def quest_cards(viewer: Viewer, **where: str) -> list[QuestCard]:
    known = parties(viewer)
    cards = [_card(viewer, quest, known) for quest in known_quests(viewer).filter(**where)]
    return sorted(cards, key=lambda card: list(Quest.Status).index(card.status))
