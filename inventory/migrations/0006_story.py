from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("inventory", "0005_detectors"),
    ]

    operations = [
        migrations.AddField(
            model_name="horroritem",
            name="picture",
            field=models.CharField(blank=True, default="", max_length=100, verbose_name="Picture"),
        ),
        migrations.AddField(
            model_name="zoneitem",
            name="picture",
            field=models.CharField(blank=True, default="", max_length=100, verbose_name="Picture"),
        ),
    ]
