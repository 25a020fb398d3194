"""Reading the odds off a page of the campaign `test`."""

import re

from django.urls import reverse


def odds_in(client, route, *arguments, **answers):
    """The column of chances that a dialog shows for these answers."""
    table = client.get(reverse(route, args=["test", *arguments]), {"odds": 1, **answers}).text
    return re.findall(r">(\d+%)</td>", table)


def odds_of_calls(client):
    """Those on the buttons of the rolls that the GM has asked for."""
    return re.findall(r'title="Chance of success">(\d+%)<', client.get(reverse("table", args=["test"])).text)
