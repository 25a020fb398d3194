"""Which files go first. Workers take one file after another, so a long one must not come last."""

LONGEST_FIRST = (
    "tests/test_secrets.py",
    "tests/moves/test_any_order.py",  # while the first finds the addresses that the next needs too
    "tests/test_odd_input.py",
    "tests/browser/",
    "tests/archives/",
    "tests/config/",
    "tests/moves/",
    "tests/bench/",
    "tests/test_query_counts.py",
    "tests/demo/",
    "tests/chat/test_serving.py",
)


def rank(item):
    matching = (index for index, start in enumerate(LONGEST_FIRST) if item.nodeid.startswith(start))
    return next(matching, len(LONGEST_FIRST))
