"""An entry told outcome first: «Hit, −33», with the arithmetic left for its working."""

from campaigns.engine.lines import Line

_TOLLS_OF_ONE = 2  # a blow's damage, and the health that it took; more mean several victims


def outcome_first(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines to show, and the whole wording of those that were shortened or taken into another."""
    checks = [line for line in lines if line.subject]
    if not checks:
        return lines, []
    first = checks[0]
    tolls = [line for line in lines[lines.index(first) :] if line.gist and not line.subject]
    if first.tone != "good" or len(tolls) > _TOLLS_OF_ONE:
        tolls = []
    joined = [line for line in tolls if line.gist == tolls[0].gist]

    def shortened(check: Line) -> Line:
        if check is not first or not joined:
            return check._replace(text=check.subject)
        dice = [die for line in (check, *joined) for die in line.dice]
        gist, moment = f"{check.gist}, {joined[0].gist}", joined[0].moment
        return check._replace(text=check.subject, gist=gist, dice=dice, moment=moment)

    shown = [shortened(line) if line.subject else line for line in lines if line not in joined]
    return shown, [line._replace(dice=[]) for line in lines if line.subject or line in joined]
