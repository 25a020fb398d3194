"""Whatever play has written, an import must accept."""

from archives.campaign.scope import exported_tables, game_tables, path_to_campaign
from archives.tables import columns
from campaigns.models import Campaign, Change, Request
from campaigns.models.shapes import Source, misfit


def misfits(model, row, game):
    given = (column for name, column in columns(model).items() if name in row)
    return {str(c): error for c in given if (error := misfit(c, row[c.attname], Source(game, row)))}


def assert_fits(model, row, game):
    found = misfits(model, row, game)
    assert not found, found


def assert_the_journal_fits():
    """Its changes hold every state that a game row has been in."""
    for campaign in Campaign.objects.all():
        for model in {*exported_tables().values(), Request} - {*game_tables().values()}:
            for row in model._base_manager.filter(**{path_to_campaign(model): campaign}).values():
                assert_fits(model, row, campaign.system)
                for state in filter(None, (row["before"], row["after"]) if model is Change else ()):
                    assert_fits(game_tables()[row["model"]], state, campaign.system)
