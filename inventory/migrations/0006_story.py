from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0009_story"),
        ("inventory", "0005_detectors"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="horroritem",
            name="picture",
            field=models.CharField(blank=True, default="", max_length=100, verbose_name="Picture"),
        ),
        migrations.AddField(
            model_name="ownitem",
            name="hidden",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="ownitem",
            name="offered",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="ownitem",
            name="section",
            field=models.CharField(default="items", max_length=20),
        ),
        migrations.AddField(
            model_name="ownitem",
            name="shared_key",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="zoneitem",
            name="picture",
            field=models.CharField(blank=True, default="", max_length=100, verbose_name="Picture"),
        ),
        migrations.AddConstraint(
            model_name="ownitem",
            constraint=models.UniqueConstraint(
                models.F("campaign"),
                models.F("section"),
                models.F("shared_key"),
                condition=models.Q(("shared_key", ""), _negated=True),
                name="one_version_of_a_row",
            ),
        ),
    ]
