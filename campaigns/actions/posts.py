"""Long posts with inline rolls, their drafts, and marking the journal as read."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.actions.talk import tell_roll
from campaigns.engine import EVERYONE, Act, Audience, Refusal, action
from campaigns.models import Bookmark, Post
from campaigns.selectors.journal import entry_for
from campaigns.viewer import Viewer
from campaigns.writing import markdown
from rules.text import fold


def add_post(act: Act, text: str) -> None:
    """Each roll is also a line of the entry, which no edit can reach."""
    rolls = map(markdown.dice_and_label, markdown.rolls_in(text))
    totals = [tell_roll(act, dice, EVERYONE, label) for dice, label in rolls]
    Post.objects.create(
        campaign=act.campaign,
        entry_id=act.entry.pk,
        author=act.author,
        text=text,
        folded=fold(markdown.plain(text)),
        totals=totals,
    )


def own_post(viewer: Viewer, entry_id: str) -> Post:
    post = Post.objects.filter(
        entry=entry_for(viewer, entry_id), entry__withdrawn_by=None, author=viewer.user
    ).first()
    if post is None or not viewer.plays:
        raise Http404
    return post


@action("campaigns.edit_post", replayed=False)
def edit_post(act: Act, *, entry_id: str, text: str) -> None:
    post = own_post(act.viewer, entry_id)
    if text == post.text:
        return
    is_roll = markdown.roll_test(post.text, post.totals)
    rolls = markdown.rolls_in(post.text, is_roll)
    if markdown.rolls_in(text, is_roll) != rolls:
        reason = _("An edit cannot add, remove, change or reorder rolls. This post has: %(rolls)s")
        raise Refusal(reason % {"rolls": " ".join(f"[[{roll}]]" for roll in rolls) or "—"}, "text")
    if rolls and not post.edited:
        post.first_text = post.text
    post.text, post.folded, post.edited = text, fold(markdown.plain(text)), True
    post.save()
    act.say(_("A post is edited"), Audience.of(post.entry.lines), link=f"journal/?at={entry_id}")


def _bookmark(viewer: Viewer) -> int:
    return Bookmark.objects.get_or_create(campaign=viewer.campaign, user=viewer.user)[0].pk


def save_draft(
    viewer: Viewer, *, text: str, token: str, hidden: bool = False, speaker_id: str | None = None
) -> bool:
    """A save that was still on its way when its form was published must not bring the draft back."""
    unsent = Bookmark.objects.filter(pk=_bookmark(viewer)).exclude(sent_token=token)
    return bool(unsent.update(draft=text, draft_hidden=hidden, draft_speaker=speaker_id))


def drop_draft(viewer: Viewer, *, token: str) -> None:
    Bookmark.objects.filter(pk=_bookmark(viewer)).update(
        draft="", draft_hidden=False, draft_speaker=None, sent_token=token
    )


def mark_read(viewer: Viewer, *, entry_id: str) -> None:
    """Up to the entry that was on the screen, so that one which has just arrived stays unread."""
    number = entry_for(viewer, entry_id).number
    Bookmark.objects.filter(pk=_bookmark(viewer), read_up_to__lt=number).update(read_up_to=number)
