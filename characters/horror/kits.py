"""Horror's starting kits. Each leaves some of the usual starting money for the story."""

from decimal import Decimal

from django.utils.translation import gettext_lazy as _

from characters import kits
from characters.horror.figure import HorrorFigure
from characters.kits import Kit, Offer, Packs
from inventory.models.catalogue import Spec

_LIGHT = "candle matches | torch"

KITS = (
    Kit(
        "detective",
        _("Detective"),
        (
            _LIGHT,
            "knuckles | derringer rounds-32 | revolver rounds-38",
            "bandage | bandage bandage",
            "valerian | brandy",
            "notebook | notebook magnifier",
            "| lockpicks",
            "| | leather-coat",
        ),
    ),
    Kit(
        "doctor",
        _("Doctor"),
        (
            _LIGHT,
            "bandage | bandage bandage | bandage bandage dressing",
            "valerian | valerian bromide | bromide bromide laudanum",
            "razor | cane",
            "| stethoscope | doctors-bag",
            "| notebook",
        ),
    ),
    Kit(
        "reporter",
        _("Reporter"),
        (
            _LIGHT,
            "notebook",
            "bandage",
            "coffee | coffee valerian",
            "knife | | derringer rounds-32",
            "| camera",
            "| street-map",
            "| | soft-shoes",
        ),
    ),
    Kit(
        "hunter",
        _("Hunter"),
        (
            "candle matches | lantern matches",
            "knife | knife shotgun shells",
            "bandage | bandage bandage",
            "brandy",
            "| compass",
            "| rope",
            "| | leather-coat",
        ),
    ),
)


def pack_price(spec: Spec) -> int:
    return spec.get("cost", 0) * spec.get("pack", 1)


def _weight(packs: Packs) -> Decimal:
    return sum((Decimal(spec.get("weight", 0)) * spec.get("pack", 1) for spec in packs), Decimal(0))


def offers(figure: HorrorFigure, stock: list[Spec]) -> list[Offer]:
    """For the money left, and what putting everything back would return."""
    budget = figure.sheet.cash + sum(item.spec.get("cost", 0) * item.quantity for item in figure.items)
    limit = figure.body.carry_limit().total
    return kits.offers(KITS, stock, pack_price, budget, lambda packs: _weight(packs) <= limit)
