"""What a Horror character's abilities, symptoms, wounds and effects hold."""

from typing import Annotated

from campaigns.models.shapes import Shape, record, such_that
from characters.horror.models.tables import HorrorAbility, HorrorBodyPart, HorrorSymptom, HorrorTraumaKind
from characters.models.character import CONDITION_MARKS, CONDITION_SPEC
from inventory.horror.models import ADDED_BY_PLAY, HorrorItem
from inventory.models.shapes import spec_keys


@CONDITION_SPEC.of("horror")
def condition_spec() -> Shape:
    """An effect is a copy of the medicine or the trauma that gave it."""
    keys = spec_keys(HorrorAbility, HorrorSymptom, HorrorBodyPart, HorrorTraumaKind, HorrorItem)
    return Annotated[
        record("HorrorCondition", keys | ADDED_BY_PLAY | CONDITION_MARKS, total=False),
        such_that(lambda spec, source: "location" in spec or source.row.get("kind") != "wound"),
    ]
