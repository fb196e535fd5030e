"""A Windows shortcut, written by the shell's own ShellLink, which takes a path in any script."""

import ctypes
import sys
from pathlib import Path
from uuid import UUID

SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
LINK_INTERFACE = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
FILE_INTERFACE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
IN_THIS_PROCESS = 1
# A COM method is called by its place in its interface's table.
QUERY_INTERFACE, RELEASE, SAVE = 0, 2, 6
SET_FOLDER, SET_ARGUMENTS, SET_ICON, SET_PROGRAM = 9, 11, 17, 20

if sys.platform == "win32":

    def write_shortcut(path: Path, program: Path, arguments: str, folder: Path, icon: Path) -> None:
        """Raises OSError."""
        ole, link, file = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
        ole.CoInitialize(None)
        try:
            ole.CoCreateInstance(
                SHELL_LINK, None, IN_THIS_PROCESS, LINK_INTERFACE, ctypes.byref(link)
            )
            _call(link, SET_PROGRAM, str(program))
            _call(link, SET_ARGUMENTS, arguments)
            _call(link, SET_FOLDER, str(folder))
            _call(link, SET_ICON, str(icon), 0)
            _call(link, QUERY_INTERFACE, FILE_INTERFACE, ctypes.byref(file))
            _call(file, SAVE, str(path), 1)
        finally:
            for interface in filter(None, (file, link)):
                _call(interface, RELEASE)
            ctypes.windll.ole32.CoUninitialize()

    def _call(interface: ctypes.c_void_p, method: int, *args: object) -> None:
        table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(args)))
        signature(table[method])(interface, *args)
