"""Formatting a duration in milliseconds as players read it."""

MINUTE_MS = 60_000


def format_clock(ms: int) -> str:
    """The duration in whole seconds, as `0:07`, `12:34` or `1:02:03`."""
    minutes, whole_seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours}:{minutes:02}:{whole_seconds:02}"
    return f"{minutes}:{whole_seconds:02}"


def format_stopwatch(ms: int) -> str:
    """The duration to the millisecond, as `7.250` or `1:02.345`."""
    whole_seconds, thousandths = divmod(ms, 1000)
    if ms < MINUTE_MS:
        return f"{whole_seconds}.{thousandths:03}"
    return f"{format_clock(ms)}.{thousandths:03}"


def format_seconds(ms: int) -> str:
    """The duration to the millisecond, with its unit if it has no minutes: `7.250 s`."""
    if ms < MINUTE_MS:
        return f"{format_stopwatch(ms)} s"
    return format_stopwatch(ms)


def format_duration(ms: int, is_timed: bool) -> str:
    """How long a game took: to the millisecond if it is against the clock, or else the second."""
    return format_seconds(ms) if is_timed else format_clock(ms)
