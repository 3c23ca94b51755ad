"""What Windows shows in the executable's Properties and in Task Manager."""

import re

from project import COPYRIGHT, TITLE, VERSION
from PyInstaller.utils.win32 import versioninfo as info

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_resource() -> info.VSVersionInfo:
    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    strings = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": "tienlen",
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": "tienlen.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = info.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*pair) for pair in strings.items()]
    )
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
