from django.db import migrations


class Migration(migrations.Migration):
    """Apart from the conversion: PostgreSQL alters no table in a transaction that has checks pending."""

    dependencies = [
        ("combat", "0003_grids_become_scenes"),
    ]

    operations = [
        migrations.DeleteModel(name="Token"),
        migrations.DeleteModel(name="Layer"),
        migrations.DeleteModel(name="Grid"),
    ]
