"""The licences of what a download holds, copied from where each part came."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).parent
PACKAGES = (
    *("charset-normalizer", "fontpkg", "fontpkg-nunito", "fonttools", "numpy", "pillow"),
    *("platformdirs", "pygame-ce", "pyinstaller", "reportlab", "arabic-reshaper", "python-bidi"),
)
LICENCE = re.compile(r"dist-info/.*(licen[cs]e|copying)|^fontpkg_nunito/LICENSE|/LGPL\.txt", re.I)
BUNDLED = {
    "asound": "pygame-ce/*LGPL.txt",
    "sndfile": "pygame-ce/*LGPL.txt",
    "brotli": "pillow/LICENSE",
    "harfbuzz": "pillow/LICENSE",
    "sdl2_ttf": "pygame-ce/LICENSE.sdl2.txt",
    "ogg": "pygame-ce/LICENSE.ogg-vorbis.txt",
    "vorbis": "pygame-ce/LICENSE.ogg-vorbis.txt",
    "sharpyuv": "pygame-ce/LICENSE.webp.txt",
    "flac": "pygame-ce/LICENSE.FLAC.txt",
    "wavpack": "system/libwavpack1.txt",
    "xmp": "system/libxmp4.txt",
} | {
    name: f"pygame-ce/LICENSE.{name}.txt"
    for name in (
        *("fluidsynth", "freetype", "jpeg", "mpg123", "opusfile", "opus", "png", "portmidi"),
        *("sdl2_image", "sdl2_mixer", "sdl2", "tiff", "webp"),
    )
}
"""The libraries in pygame-ce's wheel, by how their names begin, and where each one's licence is."""
FROM_DEBIAN = "libwavpack1", "libxmp4"
"""pygame-ce's source lacks their licences."""


def gather(program: Path, work: Path) -> None:
    folder = program / "licences"
    for source, name in (*_of_python(), *_of_pygame(work), *_of_system(program, work)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
    lines = [f"  {name:<16}{_licence_of(name, folder)}\n" for name in _bundled_in(program)]
    (folder / "README.txt").write_text((HERE / "libraries.txt").read_text() + "".join(lines))


def _of_python() -> list[tuple[Path, str]]:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = [
        (HERE.parents[1] / "LICENSE", "Gridfall.txt"),
        (next(path for home in homes for path in home.glob("LICENSE*.txt")), "Python.txt"),
    ]
    for package in PACKAGES:
        for file in metadata.files(package) or ():
            if LICENCE.search(path := file.as_posix()):
                name = path.partition("/")[2].removeprefix("licenses/").replace("/", "-")
                found.append((Path(file.locate()), f"{package}/{name}"))
    return found


def _of_pygame(work: Path) -> list[tuple[Path, str]]:
    """Its wheel leaves them out, and pip would build its source in order to fetch it."""
    wanted = f"pygame-ce=={metadata.version('pygame-ce')}"
    fetch = sys.executable, "-m", "unearth", "--no-binary", wanted, "--download", work
    subprocess.run(fetch, stdout=subprocess.DEVNULL, check=True)
    with tarfile.open(next(work.glob("pygame_ce-*.tar.gz"))) as source:
        source.extractall(work, [m for m in source if "/docs/licenses/" in m.name], filter="data")
    return [(path, f"pygame-ce/{path.name}") for path in work.glob("pygame_ce-*/docs/licenses/*")]


def _of_system(program: Path, work: Path) -> list[tuple[Path, str]]:
    """Those of the system's own libraries too, which Python brought with it."""
    if not shutil.which("dpkg"):
        return []
    subprocess.run(["apt-get", "download", "-qq", *FROM_DEBIAN], cwd=work, check=True)
    for package in work.glob("*.deb"):
        subprocess.run(["dpkg", "--extract", package, work], check=True)
    notices = list(work.glob("usr/share/doc/*/copyright"))
    for library in (path for path in program.glob("_internal/lib*") if not path.is_symlink()):
        owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
        notices += Path("/usr/share/doc", owner.stdout.split(":")[0]).glob("copyright")
    return [(notice, f"system/{notice.parent.name}.txt") for notice in notices]


def _bundled_in(program: Path) -> list[str]:
    """By name, since on Windows they do not all stay in pygame's folder."""
    places, packed = ("*.libs/*", "*.dll", "*dylibs/*"), {p.name for p in program.rglob("*")}
    files = (file for file in metadata.files("pygame-ce") or () if any(map(file.match, places)))
    names = (file.name.removeprefix("lib") for file in files if file.name in packed)
    return sorted({re.split(r"[-.]", name)[0] for name in names})


def _licence_of(library: str, folder: Path) -> str:
    patterns = (where for name, where in BUNDLED.items() if library.lower().startswith(name))
    if found := next((path for pattern in patterns for path in folder.glob(pattern)), None):
        return found.relative_to(folder).as_posix()
    print(f"No licence was found for {library}: add it before you pass this download on.")
    return "MISSING"
