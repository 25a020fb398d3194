"""What a Zone character's traits, perks, mutations and effects hold."""

from campaigns.models.shapes import Shape, record
from characters.models.character import CONDITION_MARKS, CONDITION_SPEC
from characters.zone.models.mutations import ZoneMutation
from characters.zone.models.tables import ZonePerk, ZoneTrait
from inventory.models.shapes import spec_keys
from inventory.zone.models import ZoneEffect


@CONDITION_SPEC.of("zone")
def condition_spec() -> Shape:
    keys = spec_keys(ZoneTrait, ZonePerk, ZoneMutation, ZoneEffect)
    return record("ZoneCondition", keys | CONDITION_MARKS, total=False)
