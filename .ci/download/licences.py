"""The licences of what a download holds, copied from where each part was installed."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

PACKAGES = (
    *("charset-normalizer", "fontpkg", "fontpkg-nunito", "fonttools", "numpy", "pillow"),
    *("platformdirs", "pygame-ce", "pyinstaller", "reportlab"),
)
LICENCE = re.compile(r"dist-info/.*(licen[cs]e|copying)|^fontpkg_nunito/LICENSE|/LGPL\.txt", re.I)


def gather(folder: Path, libraries: list[str]) -> None:
    """`libraries` are the system's own, which Python brought with it."""

    def keep(source: Path, name: str) -> None:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)

    here = Path(__file__).parent
    keep(here.parents[1] / "LICENSE", "Gridfall.txt")
    keep(here / "libraries.txt", "README.txt")
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    keep(next(path for home in homes for path in home.glob("LICENSE*.txt")), "Python.txt")
    for package in map(metadata.distribution, PACKAGES):
        for file in package.files or ():
            if LICENCE.search(path := file.as_posix()):
                name = path.partition("/")[2].removeprefix("licenses/").replace("/", "-")
                keep(Path(str(file.locate())), f"{package.name}-{package.version}/{name}")
    for library in libraries if shutil.which("dpkg") else ():
        owner = subprocess.run(["dpkg", "-S", f"*/{library}"], capture_output=True, text=True)
        if (notice := Path("/usr/share/doc", owner.stdout.split(":")[0], "copyright")).exists():
            keep(notice, f"system/{notice.parent.name}.txt")
