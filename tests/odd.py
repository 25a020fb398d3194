"""Odd values, and forms spoiled with them."""

ODD = [
    *("", " ", "0", "-1", "-99999999999", str(2**31), str(10**30), "9" * 5000, "1e309", "nan", "1,5", "²"),
    *(
        "a\0b",
        "🙂" * 70,
        "<script>",
        "%s {0} %(who)s",
        "=1+1",
        "../..",
        "[]",
        '{"a": 1}',
        "null",
        "x" * 30_000,
    ),
]
TRIES = 8  # for each route


def mutations(data, values, dice):
    """The form's own answers with one field spoiled or missing; then all spoiled; then nothing."""
    names = sorted(set(data) - {"csrfmiddlewaretoken"})
    for name in dice.sample(names, min(len(names), TRIES)):
        yield {**data, name: dice.choice(values)}
    for name in dice.sample(names, min(len(names), 2)):
        yield {key: value for key, value in data.items() if key != name}
    for value in ("a\0b", str(10**30), "-1") if names else ():
        yield dict.fromkeys(names, value)
    yield {}


def crashes(visitor, method, url, data=None):
    try:
        status = visitor.visit(method, url, data).status
    except Exception as error:
        return [f"{method} {url[:200]} {str(data)[:300]}: {error!r}"[:700]]
    return [f"{method} {url[:200]}: {status}"] if status >= 500 else []
