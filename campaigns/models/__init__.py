from campaigns.models.accounts import User
from campaigns.models.campaign import (
    Campaign,
    Clock,
    Edition,
    HouseRules,
    Membership,
    OwnRules,
    Revision,
    Role,
)
from campaigns.models.invitations import Invitation
from campaigns.models.journal import Change, Entry, Passage, Request
from campaigns.models.posts import Bookmark, Post
from campaigns.models.tokens import ApiToken
from campaigns.models.tracked import Tracked
from campaigns.models.uploads import Upload

__all__ = [
    "ApiToken",
    "Bookmark",
    "Campaign",
    "Change",
    "Clock",
    "Edition",
    "Entry",
    "HouseRules",
    "Invitation",
    "Membership",
    "OwnRules",
    "Passage",
    "Post",
    "Request",
    "Revision",
    "Role",
    "Tracked",
    "Upload",
    "User",
]
