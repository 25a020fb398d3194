"""The table of anomalies, which admins curate."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.words import choices
from inventory.models import CatalogueRow
from inventory.zone.models import ZoneEffect
from rules.zone.anomalies import Category
from rules.zone.harm import HarmKind


class ZoneAnomaly(CatalogueRow):
    system = "zone"
    starter_file = "zone/data/anomalies.toml"
    section = "anomalies"

    harm = models.CharField(_("Kind of harm"), max_length=12, choices=choices(HarmKind))
    category = models.CharField(
        _("Category"),
        max_length=12,
        blank=True,
        choices=choices(Category),
        help_text=_("When empty, it is rolled each time the anomaly is met."),
    )
    always_lethal = models.BooleanField(_("Always lethal"), default=False)
    effects = models.ManyToManyField(
        ZoneEffect, verbose_name=_("Effects"), blank=True, help_text=_("Put on everyone whom it hurts.")
    )

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone anomaly")
        verbose_name_plural = _("Zone anomalies")
