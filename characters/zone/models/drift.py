"""The parts of a point that the clock hands from one step to the next."""

from typing import Annotated, Literal

from django.db import models

from campaigns.models import Tracked
from campaigns.models.shapes import limited, shaped
from characters.models.character import Character

Part = Annotated[str, limited(pattern=r"^-?[0-9]{1,1000}(/[1-9][0-9]{0,1000})?$")]


class ZoneDrift(Tracked):
    """Only the clock writes this row, so a round of a fight does not block the undo of a shot."""

    topic = "clock"

    character = models.OneToOneField(Character, models.CASCADE, related_name="zone_drift")
    # such as {"health": "5/24"}
    parts = shaped(dict[Literal["health", "mental", "radiation"], Part], models.JSONField(default=dict))
