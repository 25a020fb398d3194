"""Putting the drawn portraits on the demo's characters, creatures and campaigns."""

from campaigns.engine import Intent
from campaigns.models import Campaign
from characters.portraits.actions import set_portrait
from demo.portraits import portrait
from inventory.models.catalogue import Spec


def sit(player: Intent, character_id: str, seed: str, traits: str) -> None:
    picture = portrait(player.viewer.campaign.system, seed, traits)
    set_portrait(player, character_id=character_id, picture=picture)


def pictured(game: str, spec: Spec, traits: str) -> Spec:
    return {**spec, "picture": portrait(game, spec["name_ru"] + traits, traits)}


def emblem(campaign: Campaign, traits: str) -> None:
    campaign.picture = portrait(campaign.system, campaign.name, traits)
    campaign.save(update_fields=["picture"])
