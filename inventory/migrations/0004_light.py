from typing import Any

import django.core.validators
from django.db import migrations, models


def light_the_torches(apps: Any, schema_editor: Any) -> None:
    for table in ("ZoneItem", "HorrorItem"):
        apps.get_model("inventory", table)._base_manager.filter(key="torch").update(light_radius=8)


class Migration(migrations.Migration):
    dependencies = [
        ("inventory", "0003_former_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="horroritem",
            name="light_radius",
            field=models.IntegerField(
                default=0,
                help_text="It shines while in hand or worn.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(24),
                ],
                verbose_name="Light radius, cells",
            ),
        ),
        migrations.AddField(
            model_name="zoneitem",
            name="light_radius",
            field=models.IntegerField(
                default=0,
                help_text="It shines while in hand or worn.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(24),
                ],
                verbose_name="Light radius, cells",
            ),
        ),
        migrations.RunPython(light_the_torches, migrations.RunPython.noop),
    ]
