"""Words for Zone's hazards, rest, stashes, encounters and deeds."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.words import register
from rules.zone.anomalies import AnomalyWhy, Category
from rules.zone.deeds import Deed
from rules.zone.harm import HarmKind, HarmWhy
from rules.zone.healing import HealingWhy, Rest
from rules.zone.radiation import RadiationWhy
from rules.zone.stashes import Guard, Open, StashWhy

register(
    {
        HarmKind.FIRE: pgettext_lazy("harm", "Fire"),
        HarmKind.COLD: pgettext_lazy("harm", "Cold"),
        HarmKind.ELECTRICITY: pgettext_lazy("harm", "Electricity"),
        HarmKind.POISON: pgettext_lazy("harm", "Poison"),
        HarmKind.CHEMICAL: pgettext_lazy("harm", "Chemicals"),
        HarmKind.BIOLOGICAL: pgettext_lazy("harm", "Biological agents"),
        HarmKind.IMPACT: pgettext_lazy("harm", "Impact"),
        HarmKind.TEAR: pgettext_lazy("harm", "Tearing"),
        HarmKind.BLAST: pgettext_lazy("harm", "Blast"),
    }
)
register({HarmWhy.MENTAL_CHECK: _("Resisting a mental attack"), HarmWhy.MENTAL_DAMAGE: _("Mental damage")})
register(
    {
        Category.YOUNG: pgettext_lazy("anomaly", "Young"),
        Category.ORDINARY: pgettext_lazy("anomaly", "Ordinary"),
        Category.STRONG: pgettext_lazy("anomaly", "Strong"),
        Category.DEADLY: pgettext_lazy("anomaly", "Deadly"),
        Category.PHENOMENAL: pgettext_lazy("anomaly", "Phenomenal"),
    }
)
register(
    {
        AnomalyWhy.CATEGORY: _("Anomaly category"),
        AnomalyWhy.NOTICE: _("Noticing the anomaly"),
        AnomalyWhy.ESCAPE: _("Escaping the anomaly"),
    }
)
register(
    {
        RadiationWhy.RECEIVED: _("Radiation received"),
        RadiationWhy.EMISSION: _("Emission"),
        RadiationWhy.PERIODS: _("Periods carried"),
        RadiationWhy.MUTATION: _("Mutation"),
    }
)
register({Rest.FIELD: _("In the field"), Rest.SAFE: _("In a safe place"), Rest.DOCTOR: _("Under a doctor")})
register({HealingWhy.HEALED: _("Health restored")})
register({Open.GM_CHOICE: _("GM's choice")})
register(
    {
        Guard.HIDDEN: pgettext_lazy("stash", "Hidden"),
        Guard.LOCKED: pgettext_lazy("stash", "Locked"),
        Guard.TRAPPED: pgettext_lazy("stash", "Trapped"),
    }
)
register(
    {
        StashWhy.SIZE: _("Container size"),
        StashWhy.COUNT: _("Number of finds"),
        StashWhy.QUALITY: _("Stash quality"),
        StashWhy.KIND: _("Kind of find"),
        StashWhy.QUANTITY: _("Packs"),
        StashWhy.QUALITY_CAP: _("Quality cap"),
        StashWhy.ITEM_QUALITY: _("Item quality"),
        StashWhy.ITEM: _("Which item"),
        StashWhy.MONEY: _("Money"),
    }
)
register(
    {
        Deed.SAMPLE: _("An anomalous sample found"),
        Deed.ENEMY: _("An enemy destroyed"),
        Deed.QUEST: _("A quest completed"),
        Deed.DISTURBANCE: _("An anomalous disturbance survived"),
        Deed.RESCUE: _("Help given"),
        Deed.CONTEST: _("A contest won"),
        Deed.INFILTRATION: _("Behind enemy lines"),
    }
)
