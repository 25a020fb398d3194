"""Sleep on a journey. A `phase` is the seconds since the travellers set out or last woke."""

MARCH = 16 * 3600
NIGHT = 8 * 3600
CYCLE = MARCH + NIGHT


def with_sleep(moving: int, phase: int = 0) -> int:
    """The seconds that so many on the move take. Nobody lies down with no way left to go."""
    if not moving:
        return 0
    total = min(phase, MARCH) + moving
    return total + (total - 1) // MARCH * NIGHT - phase


def on_the_move(seconds: int, phase: int = 0) -> int:
    """How many of these seconds are not slept."""
    days, rest = divmod(phase + seconds, CYCLE)
    return days * MARCH + min(rest, MARCH) - min(phase, MARCH)


def stretches(seconds: int, phase: int = 0) -> list[tuple[int, bool]]:
    """The seconds cut into the rest of this day, whole days and a tail, and whether each ends on waking."""
    first = CYCLE - phase if phase and seconds >= CYCLE - phase else 0
    days = (seconds - first) // CYCLE * CYCLE
    parts = [(first, True), (days, True), (seconds - first - days, False)]
    return [(length, wakes) for length, wakes in parts if length]
