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
QUERY_INTERFACE = 0
RELEASE = 2
SAVE = 6
SET_FOLDER = 9
SET_ARGUMENTS = 11
SET_ICON = 17
SET_PROGRAM = 20

if sys.platform == "win32":

    def write_shortcut(path: Path, program: Path, arguments: str, folder: Path, icon: Path) -> None:
        """Write a .lnk file at `path` that starts `program` in `folder`. Raises OSError."""
        ole = ctypes.oledll.ole32
        link = ctypes.c_void_p()
        file = ctypes.c_void_p()
        ole.CoInitialize(None)
        try:
            ole.CoCreateInstance(
                SHELL_LINK, None, IN_THIS_PROCESS, LINK_INTERFACE, ctypes.byref(link)
            )
            _call_method(link, SET_PROGRAM, str(program))
            _call_method(link, SET_ARGUMENTS, arguments)
            _call_method(link, SET_FOLDER, str(folder))
            _call_method(link, SET_ICON, str(icon), 0)
            _call_method(link, QUERY_INTERFACE, FILE_INTERFACE, ctypes.byref(file))
            _call_method(file, SAVE, str(path), 1)
        finally:
            for interface in file, link:
                if interface:
                    _call_method(interface, RELEASE)
            ctypes.windll.ole32.CoUninitialize()

    def _call_method(interface: ctypes.c_void_p, method: int, *args: object) -> None:
        """Call the method at that place in a COM interface's table. Raises OSError if it fails."""
        table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        argument_types = [ctypes.c_void_p] * (1 + len(args))  # the interface itself comes first
        signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *argument_types)
        signature(table[method])(interface, *args)
