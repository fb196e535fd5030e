"""What the benchmarks share."""

import subprocess
import sys
import time
from pathlib import Path

from tests.support import ROOT


def report(figure, value, baseline, unit, target=""):
    ratio = f"{value / baseline:.2f}" if baseline else ""
    cells = (
        figure,
        f"{value:.4g} {unit}",
        f"{baseline:.4g} {unit}" if baseline else "",
        ratio,
        target,
    )
    print("|", " | ".join(cells), "|", flush=True)


def ms(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def p99(values):
    return sorted(values)[int(len(values) * 0.99)]


def megabytes(pid="self", field="VmRSS"):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def cost_of(*arguments):
    """The seconds and the peak megabytes of one command."""
    # The child reports its own peak: the kernel's count for it would start from this process's.
    script = "from game.__main__ import main; assert not main()\n"
    script += "import sys; print(open('/proc/self/status').read(), file=sys.stderr)"
    command, began = [sys.executable, "-c", script, *map(str, arguments)], time.perf_counter()
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=True
    )
    return time.perf_counter() - began, int(done.stderr.split("VmHWM:")[1].split()[0]) / 1024


def percent_of_a_core(pid, seconds=6):
    def used():
        return sum(
            int(t.read_text().split()[0]) for t in Path(f"/proc/{pid}/task").glob("*/schedstat")
        )

    before = used()
    time.sleep(seconds)
    return (used() - before) / 1e7 / seconds
