from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("world", "0004_scene_sites"),
    ]

    operations = [
        migrations.AddField(
            model_name="meeting",
            name="finds",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="meeting",
            name="source",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
        migrations.AddField(
            model_name="note",
            name="aliases",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="note",
            name="folder",
            field=models.CharField(blank=True, default="", max_length=400),
        ),
        migrations.AddField(
            model_name="note",
            name="handout",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="place",
            name="picture",
            field=models.CharField(blank=True, default="", max_length=100, verbose_name="Picture"),
        ),
    ]
