"""The GM's forms: shocks, harm, awards and traumas."""

from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm
from campaigns.pages.odds import Odds, OddsForm
from campaigns.viewer import Viewer
from campaigns.words import choices, signed
from characters import turns
from characters.horror.figure import HorrorFigure
from characters.horror.forms.play import PickForm
from characters.models import Status
from characters.selectors import known_to
from inventory.horror.models import validate_dice
from rules.horror.checks import odds_of
from rules.horror.mind import TOP_STRESS
from rules.horror.terms import SKILLS_OF, Skill, Stat
from rules.horror.wounds import chance_not_to_bleed


def cause_field() -> forms.CharField:
    return forms.CharField(
        label=_("What happened"),
        max_length=200,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )


class PartyForm(RollForm):
    """Something that befalls several characters at once. The whole party is ticked unless told otherwise."""

    character_ids = forms.MultipleChoiceField(
        label=_("Characters"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one character.")},
    )
    rolls = False

    def __init__(self, viewer: Viewer, data: Any, asked: Any) -> None:
        found = list(
            turns.current().at_hand(viewer).filter(status=Status.ACTIVE).order_by("is_npc", "name", "tag")
        )
        ticked = asked.getlist("character_ids") or [
            character.pk for character in found if not character.is_npc
        ]
        super().__init__(viewer, data, initial={**asked.dict(), "character_ids": ticked})
        self.set_choices("character_ids", [(character.pk, str(character)) for character in found])
        if not self.rolls:
            del self.fields["hidden"], self.fields["faces"]
        self.order_fields(["character_ids"])

    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name not in self.folded}


class ShockForm(PartyForm):
    change = forms.TypedChoiceField(
        label=_("Stress: a shock takes away, a comfort adds"),
        help_text=_("Losing 5 or more leaves a trauma, tied to what happened."),
        coerce=int,
        initial=-1,
        choices=[(way * n, signed(way * n)) for way in (-1, 1) for n in range(1, TOP_STRESS + 1)],
        widget=forms.RadioSelect({"class": "amounts"}),
    )
    cause = cause_field()
    secret = forms.BooleanField(label=_("In secret: the players' sheets will not show it"), required=False)


class HurtForm(PartyForm, OddsForm):
    odds_title = _("Chance to resist bleeding, if the hit calls for it")

    damage = forms.CharField(
        label=_("Damage"),
        help_text=_("A number, or dice such as 2d6+1."),
        max_length=16,
        validators=[validate_dice],
    )
    sharp = forms.BooleanField(label=_("Sharp"), required=False)
    rolls = True

    def odds(self) -> list[Odds]:
        chosen = known_to(self.viewer).filter(pk__in=self.so_far().get("character_ids", ()))
        return [
            Odds(figure, Fraction(odds_of(chance_not_to_bleed(figure.body)).total, 100))
            for figure in HorrorFigure.load(chosen, self.viewer.settings)
        ]


class AwardForm(PartyForm):
    skill = forms.ChoiceField(
        label=_("Skill"),
        choices=choices(SKILLS_OF[Stat.SANITY]),
        initial=Skill.FORBIDDEN_LORE,
        widget=forms.RadioSelect,
    )
    points = forms.IntegerField(label=_("Gain"), min_value=1, max_value=100, initial=5)


class TraumaForm(PickForm):
    key = forms.ChoiceField(required=False)
    cause = cause_field()


class NewTraumaForm(TraumaForm):
    secret = forms.BooleanField(label=_("In secret: the players' sheets will not show it"), required=False)
