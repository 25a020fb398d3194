from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("world", "0004_scene_sites"),
    ]

    operations = [
        migrations.AddField(
            model_name="note",
            name="handout",
            field=models.BooleanField(default=False),
        ),
    ]
