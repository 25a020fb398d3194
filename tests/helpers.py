from contextlib import contextmanager

from django.apps import apps
from django.db import connection

from campaigns.actions.undo import Reach, redo, undo
from campaigns.engine import Intent
from campaigns.models import Entry, Tracked
from campaigns.selectors import journal
from characters.models import Character
from inventory.models import Item
from rules.dice import Faces


def rolling(viewer, *faces, **options):
    """An intent whose dice show these faces. Needing one more die fails the action."""
    return Intent(viewer, dice=Faces(*faces), **options)


def game_state():
    """Every row that undo answers for."""
    models = [model for model in apps.get_models() if issubclass(model, Tracked)]
    with connection.cursor() as cursor:  # most tables are empty, and one query says which
        cursor.execute("SELECT " + ", ".join(f"EXISTS (SELECT 1 FROM {m._meta.db_table})" for m in models))
        filled = cursor.fetchone()
    return {
        model._meta.label: {row.pk: row.as_row() for row in model.objects.all()} if has_rows else {}
        for model, has_rows in zip(models, filled, strict=True)
    }


def carried(character_id, key):
    """The character's item of this catalogue key, or None. It spares loading the whole figure."""
    container = Character.objects.filter(pk=character_id).values("container")
    items = Item.objects.filter(container__in=container).order_by("pk")
    return next((item for item in items if item.key == key), None)


@contextmanager
def undoes_whole(gm):
    """The actions inside must change something; undoing them restores every row, and redoing repeats them."""
    before, known = game_state(), list(Entry.objects.values_list("pk", flat=True))
    yield
    after = game_state()
    assert after != before
    standing = Entry.objects.filter(applied__isnull=False, undone_by=None).exclude(pk__in=known)
    rewind = undo(Intent(gm), entry_id=standing.earliest("applied").pk, reach=Reach.EVERYTHING)
    assert game_state() == before
    redo(Intent(gm), entry_id=rewind.entry.pk)
    assert game_state() == after


def told(viewer, entry=None):
    """What a viewer reads in one entry, or in the whole journal."""
    entries = [journal.present(entry, viewer)] if entry else journal.page_for(viewer, 1000).entries
    return "\n".join(line.text for shown in entries for line in (*shown.lines, *shown.details))
