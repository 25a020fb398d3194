"""A text told as pieces of the one before it. static/js/patches.js puts it together again."""

Splice = str | tuple[int, int]  # new text, or the start and length of a run of the old one, in UTF-8 bytes

SHORTEST_RUN = 24  # a shorter one takes about as many bytes to name as to send
MOST_SEARCHES = 600  # what is left after them is sent as it is
_NEARBY, _FAR_EVERY = 4096, 4  # through a new passage, only every fourth search reads all of the old text
_STRIDE = 512  # bytes that are compared at once


def _run(old: bytes, start: int, new: bytes, at: int) -> int:
    """How many bytes are the same from `start` in the old text, and from `at` in the new."""
    most, same = min(len(old) - start, len(new) - at), 0
    while same < most:
        end = min(same + _STRIDE, most)
        one, other = old[start + same : start + end], new[at + same : at + end]
        if one != other:
            differing = int.from_bytes(one) ^ int.from_bytes(other)
            return end - (differing.bit_length() + 7) // 8
        same = end
    return most


def _splits_a_letter(text: bytes, at: int) -> bool:
    return at < len(text) and text[at] & 0xC0 == 0x80


def splices(old: bytes, new: bytes) -> list[Splice]:
    """Greedily, so a new row is mostly made of an older one's markup, wherever that lies."""
    found: list[Splice] = []
    told = at = near = misses = 0
    for _ in range(MOST_SEARCHES if old else 0):
        if len(sought := new[at : at + SHORTEST_RUN]) < SHORTEST_RUN:
            break
        start = old.find(sought, near, near + _NEARBY)
        if start < 0 and (misses % _FAR_EVERY or (start := old.find(sought)) < 0):
            misses += 1
            at += 4 * misses  # ever faster through a long new passage
            continue
        end = at + _run(old, start, new, at)
        while at > told and start and new[at - 1] == old[start - 1]:
            at, start = at - 1, start - 1
        while _splits_a_letter(new, at):
            at, start = at + 1, start + 1
        while _splits_a_letter(new, end):
            end -= 1
        found += [new[told:at].decode(), (start, end - at)]
        near, told, at, misses = start + end - at, end, end, 0
    return [splice for splice in (*found, new[told:].decode()) if splice]
