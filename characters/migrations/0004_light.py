from typing import Any

from django.db import migrations, models

STARTERS = {
    "ZoneCreature": "feral-dog rat-swarm wolf leaper spitter mudlark caller ploughman stilt landlord bindweed "
    "turret drone",
    "HorrorFoe": "hound rats drowned ghoul double whisperer weaver well-thing",
}


def give_senses(apps: Any, schema_editor: Any) -> None:
    for table, keys in STARTERS.items():
        apps.get_model("characters", table)._base_manager.filter(key__in=keys.split()).update(sees_unlit=True)


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0003_prepared"),
    ]

    operations = [
        migrations.AddField(
            model_name="horrorfoe",
            name="sees_unlit",
            field=models.BooleanField(default=False, verbose_name="Sees in the dark"),
        ),
        migrations.AddField(
            model_name="zonecreature",
            name="sees_unlit",
            field=models.BooleanField(default=False, verbose_name="Sees in the dark"),
        ),
        migrations.RunPython(give_senses, migrations.RunPython.noop),
    ]
