"""How an item with no picture is drawn, and where on a figure it is seen."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.templatetags.static import static
from django.utils.html import format_html

from inventory.models.catalogue import UNIDENTIFIED

_PISTOL_RANGE = 12  # cells
_BY_SPOT = {"head": "helmet", "face": "mask", "body": "coat", "back": "pack"}
_BY_KIND = {
    "ammunition": "rounds",
    "explosive": "grenade",
    "gear": "pack",
    "medicine": "medicine",
    "food": "food",
    "tool": "tool",
    "tools": "tool",
    "components": "tool",
    "pda": "device",
    "artefact": "crystal",
}


def spot_of(spec: Mapping[str, Any]) -> str:
    """The part of the body that it covers when worn, if any."""
    if UNIDENTIFIED in spec:
        return ""
    return spec.get("worn_on") or ("body" if spec["kind"] in ("armour", "clothing") else "")


def _outline(spec: Mapping[str, Any]) -> str:
    if UNIDENTIFIED in spec:
        return "unknown"
    if spec.get("attaches_as"):
        return "tool"
    if spec["kind"] == "weapon" and spec.get("calibre"):
        return "rifle" if (spec.get("range") or 0) > _PISTOL_RANGE or spec.get("buckshot") else "gun"
    if spec["kind"] == "weapon":
        return "grenade" if spec.get("blast_radius") else "blade"
    if spot := spot_of(spec):
        return _BY_SPOT[spot]
    if spec.get("detects_anomalies") or spec.get("detects_radiation"):
        return "device"
    if spec.get("light_radius") and spec["kind"] not in ("artefact", "explosive"):
        return "lamp"
    return "book" if spec.get("reading_xp") else _BY_KIND.get(spec["kind"], "")


@cache
def _image(name: str) -> str:
    address = static(f"faces/things/{name}.svg" if name else "faces/item.svg")
    return format_html('<img class="face of-item blank" src="{}" alt="">', address)


def outline(spec: Mapping[str, Any]) -> str:
    return _image(_outline(spec))
