from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.models import Campaign, Entry, User
from tests.factories import UserFactory


def demo(**options):
    out = StringIO()
    call_command("demo", stdout=out, **options)
    return out.getvalue()


def test_the_demo_is_built_once_and_a_restart_keeps_its_password(db):
    assert "Password: first" in demo(password="first", once=True)
    assert set(Campaign.objects.values_list("slug", flat=True)) == {"demo-zone", "demo-horror"}
    assert not User.objects.get(username="outsider").memberships.exists()
    entries = Entry.objects.count()

    assert "keeps its password" in demo(once=True)
    assert User.objects.get(username="gm").check_password("first")
    demo(password="second")
    assert User.objects.get(username="gm").check_password("second")
    assert Entry.objects.count() == entries


def test_a_real_persons_account_is_never_taken_over(db):
    UserFactory(username="admin", password="mine")
    with pytest.raises(CommandError, match="'admin' already belongs to someone"):
        demo()
    assert User.objects.get().check_password("mine")
