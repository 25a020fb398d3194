"""What mentions a thing: by a `[[link]]` in a text that the viewer may read, or by being tied to it."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from campaigns.words import Text
from campaigns.writing.gm_only import as_read
from campaigns.writing.links import Links, name_and_label
from campaigns.writing.markdown_parser import BRACKETS
from world.notes.selectors import notes_for
from world.search.subjects import SOURCES, Subject, items, subjects

Mentions = dict[str, list[tuple[str, str]]]  # names and addresses, by the title of their kind


def _everything(viewer: Viewer) -> Iterator[tuple[Text, Subject]]:
    for title, source in SOURCES:
        if source is not items:
            yield from ((title, each) for each in subjects(viewer, source))
    for note in notes_for(viewer):
        url = viewer.address("note", note.pk)
        yield _("Notes"), Subject(note.title, url, id=note.pk, written=(note.text,))


@remembered_as_is
def _by_target(viewer: Viewer) -> dict[str, Mentions]:
    links = Links(viewer)
    found: dict[str, Mentions] = defaultdict(dict)
    told: set[tuple[str, str, tuple[str, ...]]] = set()  # a trader repeats the name and words of their person
    for title, subject in _everything(viewer):
        texts = (as_read(text, by_gm=viewer.is_gm) for text in subject.written if "[[" in text)
        names = {name_and_label(inside)[0] for text in texts for inside in BRACKETS.findall(text)}
        linked = {target.id for target in map(links.within(subject.id).target, names) if target}
        for target in linked.union(subject.refers_to) - {"", subject.id}:
            if (mention := (target, subject.name, subject.written)) not in told:
                told.add(mention)
                found[target].setdefault(str(title), []).append((subject.name, subject.url))
    return dict(found)


def mentions_of(viewer: Viewer, row_id: str) -> Mentions:
    return _by_target(viewer).get(row_id, {})
