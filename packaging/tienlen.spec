# The app as one folder, on Linux, Windows and macOS. A single file would unpack itself at every start.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from notices import write_licences
from project import COPYRIGHT, PACKAGING, ROOT, TITLE, VERSION
from trim import EXCLUDED_MODULES, stripped, trimmed

work = Path(workpath)
resources, licences = {}, []
if sys.platform == "win32":
    from version_resource import version_resource

    resources = {
        "icon": str(PACKAGING / "icons/tienlen.ico"),
        "manifest": str(PACKAGING / "windows/tienlen.manifest"),
        "version": version_resource(),
    }
if sys.platform == "darwin":  # nothing can be added to an .app once it is sealed
    write_licences(work / "licences")
    licences = [(str(work / "licences"), "licences")]

found = Analysis(
    [str(ROOT / "tienlen/__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "tienlen/assets"), *licences],
    hiddenimports=["accesskit"],
    excludes=EXCLUDED_MODULES,
)
modules, binaries = PYZ(found.pure), trimmed(found.binaries)
if sys.platform == "linux":
    binaries = stripped(binaries, work / "stripped")
    modules.dependencies = stripped(modules.dependencies, work / "stripped")

executable = EXE(
    modules,
    found.scripts,
    name="tienlen",
    exclude_binaries=True,
    console=sys.platform == "linux",
    upx=False,
    **resources,
)
folder = COLLECT(executable, binaries, trimmed(found.datas), name="tienlen", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tien Len.app",
        icon=str(PACKAGING / "icons/tienlen.icns"),
        bundle_identifier="app.tienlen.game",
        version=VERSION,
        info_plist={
            "CFBundleDisplayName": TITLE,
            "CFBundleName": TITLE,
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.0",  # as NumPy's wheels, which use the system's Accelerate
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    )
else:
    write_licences(Path(DISTPATH) / "tienlen/licences")
