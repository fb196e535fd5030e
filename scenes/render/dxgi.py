"""Asks Windows which graphics adapter Direct3D will draw with. SDL does not say."""

import ctypes
import sys
import uuid

SOFTWARE_ADAPTER = (0x1414, 0x8C)
"""The vendor and device of Microsoft's Basic Render Driver (WARP), which draws on the CPU."""
FACTORY_INTERFACE = "7b7166ec-21c7-44ae-b21a-c9ae321ae369"

# The indexes of methods in their COM interfaces.
RELEASE = 2  # IUnknown
ENUM_ADAPTERS = 7  # IDXGIFactory
GET_DESC = 8  # IDXGIAdapter


class AdapterDescription(ctypes.Structure):
    """Windows' structure DXGI_ADAPTER_DESC."""

    _fields_ = (
        ("name", ctypes.c_wchar * 128),
        ("vendor", ctypes.c_uint),
        ("device", ctypes.c_uint),
        ("subsystem", ctypes.c_uint),
        ("revision", ctypes.c_uint),
        ("memory", ctypes.c_size_t * 3),
        ("luid", ctypes.c_uint * 2),
    )


def first_adapter() -> tuple[int, int] | None:
    """The vendor and device IDs of the default adapter, or None if there is no adapter."""
    factory = ctypes.c_void_p()
    adapter = ctypes.c_void_p()
    description = AdapterDescription()
    if sys.platform == "win32":
        interface = uuid.UUID(FACTORY_INTERFACE).bytes_le
        ctypes.WinDLL("dxgi").CreateDXGIFactory(interface, ctypes.byref(factory))
    if not factory:
        return None
    _call_com_method(factory, ENUM_ADAPTERS, ctypes.c_uint(0), ctypes.pointer(adapter))
    _call_com_method(factory, RELEASE)
    if not adapter:
        return None
    _call_com_method(adapter, GET_DESC, ctypes.pointer(description))
    _call_com_method(adapter, RELEASE)
    return description.vendor, description.device


def _call_com_method(instance: ctypes.c_void_p, index: int, *args: object) -> None:
    """Call a method of a COM object, which begins with a pointer to its table of methods."""
    methods = ctypes.cast(instance, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
    if sys.platform == "win32":
        signature = ctypes.WINFUNCTYPE(ctypes.c_long, ctypes.c_void_p, *map(type, args))
        signature(methods[index])(instance, *args)
