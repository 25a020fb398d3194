from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0004_light"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="picture",
            field=models.CharField(blank=True, default="", max_length=100, verbose_name="Portrait"),
        ),
        migrations.AddField(
            model_name="character",
            name="silhouette",
            field=models.CharField(default="person", max_length=10),
        ),
        migrations.AddField(
            model_name="horrorfoe",
            name="picture",
            field=models.CharField(blank=True, default="", max_length=100, verbose_name="Portrait"),
        ),
        migrations.AddField(
            model_name="zonecreature",
            name="picture",
            field=models.CharField(blank=True, default="", max_length=100, verbose_name="Portrait"),
        ),
        migrations.AlterField(
            model_name="character",
            name="status",
            field=models.CharField(
                choices=[
                    ("draft", "Draft"),
                    ("submitted", "Awaits the GM"),
                    ("ready", "Ready character"),
                    ("prepared", "Waits in a scene"),
                    ("active", "In play"),
                    ("dead", "Dead"),
                ],
                default="active",
                max_length=10,
            ),
        ),
    ]
