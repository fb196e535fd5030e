"""Real processes and real input, under Xvfb."""

import select
import subprocess
import time
from contextlib import contextmanager

from PIL import ImageGrab

from tests.support import DEADLINE

# Under Wine, Python will not start with a plain file for any of them.
STREAMS = {
    "stdin": subprocess.DEVNULL,
    "stdout": subprocess.PIPE,
    "stderr": subprocess.PIPE,
    "text": True,
}


@contextmanager
def xvfb(size="1920x1200"):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert select.select([server.stdout], [], [], DEADLINE)[0], "Xvfb never started"
            yield f":{int(server.stdout.readline())}"
        finally:
            stop(server)


def stop(process):
    """Ask a process to end, and kill it if it will not."""
    process.terminate()
    try:
        process.wait(DEADLINE)
    finally:
        process.kill()


def eventually(condition, seconds=DEADLINE):
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return answer


class Desktop:
    def __init__(self, command, env, folder):
        self.command, self.env, self.folder = command, env, folder
        self.processes = []

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(command, env=self.env, timeout=DEADLINE, **STREAMS).stdout.strip()

    def run(self, *args):
        """A command that opens no window."""
        return subprocess.run(
            [*self.command, *args], env=self.env, cwd=self.folder, timeout=DEADLINE, **STREAMS
        )

    def launch(self, *args, title="Gridfall – "):
        process = subprocess.Popen([*self.command, *args], env=self.env, cwd=self.folder, **STREAMS)
        self.processes.append(process)
        self.focus(title)
        return process

    def focus(self, title):
        self.await_title(title)
        self.xdotool("windowraise", self.window, "windowfocus", "--sync", self.window)

    def await_title(self, words, seconds=DEADLINE):
        def has_title():
            assert process.poll() is None, process.stderr.read()
            self.window = self.xdotool("search", "--onlyvisible", "--pid", process.pid)
            return self.window and words in self.xdotool("getwindowname", self.window)

        process = self.processes[-1]
        eventually(has_title, seconds)

    def type(self, keys):
        """15 ms from one key to the next."""
        names = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
        self.xdotool("key", "--delay", 15, *(names.get(key, key) for key in keys))

    def screenshot(self):
        facts = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        x, y, width, height = (int(fact.partition("=")[2]) for fact in facts[1:5])
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.env["DISPLAY"])

    def click(self, places):
        """In the window's pixels, once it shows something, and with time for each screen."""
        eventually(lambda: self.screenshot().entropy() > 5)
        for place in places:
            self.xdotool("sleep", 2, "mousemove", "--window", self.window, *place, "click", 1)

    def close(self):
        for process in self.processes:
            process.kill()
            process.communicate(timeout=DEADLINE)
