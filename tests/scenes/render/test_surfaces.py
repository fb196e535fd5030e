"""Scaling surfaces safely."""

import subprocess
import sys

import pytest

from scenes.render import surfaces
from tests.support import ROOT

AT_THE_END_OF_MEMORY = """
import ctypes, mmap, pygame
from scenes.render import surfaces
memory = mmap.mmap(-1, 2 * (page := mmap.PAGESIZE))
memory.write(b"\\xff" * page)
beyond = ctypes.addressof(ctypes.c_char.from_buffer(memory)) + page
assert not ctypes.CDLL(None).mprotect(ctypes.c_void_p(beyond), page, 0)
for width, height in (24, 1), (1, 24), (1, 1), (2, 2):
    pixels = memoryview(memory)[page - 4 * width * height : page]
    source = pygame.image.frombuffer(pixels, (width, height), "BGRA")
    for size in (width, 50), (50, height), (50, 50), (1, 1):
        assert surfaces.smooth_scale(source, size).get_at((0, 0)).r > 240"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs mprotect")
def test_stretching_a_single_row_or_column_reads_nothing_beyond_it():
    assert subprocess.run([sys.executable, "-c", AT_THE_END_OF_MEMORY], cwd=ROOT).returncode == 0


def test_a_surface_that_another_thread_has_locked_can_be_pasted():
    image, large = surfaces.new_opaque((4, 300)), surfaces.new_transparent((2, 300))
    large.fill("red")
    large.lock()
    surfaces.paste(image, large, (2, 0))
    assert (image.get_at((1, 299)).r, image.get_at((2, 299)).r) == (0, 255)
