"""Times as players read them."""


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def stopwatch(ms: int) -> str:
    return f"{clock(ms) if ms >= 60_000 else ms // 1000}.{ms % 1000:03}"


def seconds(ms: int) -> str:
    """With its unit, unless its minutes make that plain."""
    return stopwatch(ms) + " s" * (ms < 60_000)
