from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, Clock, HouseRules, Membership, Revision, Role
from campaigns.models.invitations import Invitation
from campaigns.models.journal import Change, Entry, Request
from campaigns.models.tracked import Tracked
from campaigns.models.uploads import Upload

__all__ = [
    "Campaign",
    "Change",
    "Clock",
    "Entry",
    "HouseRules",
    "Invitation",
    "Membership",
    "Request",
    "Revision",
    "Role",
    "Tracked",
    "Upload",
    "User",
]
