"""Zone's starting kits. They fit any roll of Table 3, from 25 gear points to 400."""

from django.utils.translation import gettext_lazy as _

from characters import kits
from characters.kits import Kit, Offer, Packs
from characters.zone.figure import ZoneFigure
from inventory.models.catalogue import Spec
from inventory.zone.items import stacks

_PISTOL = "pm 9x18"
_COATS = "quilted-jacket | jacket | raincoat | vest | suit"
_FOOD = "rusks | tinned-meat water"

KITS = (
    Kit(
        "shooter",
        _("Shooter"),
        (
            f"{_PISTOL} | {_PISTOL} 9x18 | sks 762x39 762x39 | aks74u 545 545 | ak74 545 545 545",
            _COATS,
            "bandage bandage | bandage bandage first-aid-kit | bandage bandage army-kit",
            "hand-torch",
            _FOOD,
            "| knife",
            "| | helmet | | combat-helmet",
            "| | | rgd5 rgd5",
            "| | rucksack",
        ),
    ),
    Kit(
        "pathfinder",
        _("Pathfinder"),
        (
            "sawn-off buckshot | sawn-off buckshot slug | toz34 buckshot slug | pump buckshot buckshot slug",
            "quilted-jacket | jacket | raincoat | ghillie | suit",
            "bandage | bandage bandage | bandage bandage first-aid-kit iodine",
            "hand-torch",
            "| detector",
            "| dosimeter",
            _FOOD,
            "| | respirator | gas-mask",
            "| | rucksack | frame-pack",
            "| | | binoculars",
        ),
    ),
    Kit(
        "medic",
        _("Field medic"),
        (
            f"{_PISTOL} | {_PISTOL} 9x18 | tt 762x25 762x25 | kedr 9x18 9x18 9x18 | aks74u 545 545",
            "bandage bandage | bandage bandage bandage tourniquet | bandage bandage bandage haemostatic",
            "quilted-jacket | jacket | raincoat | vest | suit",
            "painkiller | first-aid-kit | first-aid-kit first-aid-kit | army-kit army-kit",
            "hand-torch",
            "| iodine | iodine antidote | chelator antidote",
            _FOOD,
            "| | rucksack",
            "| | | gas-mask",
        ),
    ),
    Kit(
        "tinker",
        _("Tinker"),
        (
            f"{_PISTOL} | {_PISTOL} 9x18 | tt 762x25 762x25 | pb 9x18 9x18 | aks74u 545 545",
            "multitool | multitool lockpicks | toolbox lockpicks",
            "bandage | bandage bandage | bandage bandage first-aid-kit",
            _COATS,
            "| hand-torch",
            "| crowbar",
            _FOOD,
            "| | rucksack",
            "| | pda-cracked | pda",
            "| | | cleaning-kit",
        ),
    ),
)


def _price(spec: Spec) -> int:
    return spec.get("gear_points", 0)


def _load(packs: Packs) -> int:
    return len({spec["key"] if stacks(spec) else position for position, spec in enumerate(packs)})


def offers(figure: ZoneFigure, stock: list[Spec]) -> list[Offer]:
    """For the points left, and those that putting everything back would return."""
    spent = sum(_price(item.spec) * item.quantity // item.spec.get("pack", 1) for item in figure.items)
    budget, limit = figure.character.zone_draft.gear_points + spent, figure.body.load_limit().total
    return kits.offers(KITS, stock, _price, budget, lambda packs: _load(packs) <= limit)
