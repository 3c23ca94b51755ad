"""The checks that stand between a build and a release refuse what they should."""

import runpy
import shutil
from pathlib import Path

import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"
app_faults = runpy.run_path(str(PACKAGING / "check_app.py"))["faults"]
trimmed = runpy.run_path(str(PACKAGING / "trim.py"))["trimmed"]
symbol_faults = runpy.run_path(str(PACKAGING / "linux/check_symbols.py"))["faults"]
macos_faults = runpy.run_path(str(PACKAGING / "macos/check_versions.py"))["faults"]


def add(app: Path, *names: str) -> None:
    for name in names:
        (app / name).parent.mkdir(parents=True, exist_ok=True)
        (app / name).touch()


@pytest.fixture
def app(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An app with no libraries, and with the licence files that a build would gather."""
    shutil.copytree(PACKAGING / "licences", tmp_path / "licences", copy_function=shutil.copyfile)
    monkeypatch.syspath_prepend(PACKAGING)
    notices = runpy.run_path(str(PACKAGING / "notices.py"))
    gathered = ["python", "pyinstaller", *notices["packages_for"](notices["DEPENDENCIES"])]
    add(tmp_path / "licences", "assets/CREDITS.md", *(f"{name}.txt" for name in gathered))
    add(tmp_path, "accesskit/accesskit.abi3.so")
    return tmp_path


def test_libraries_are_known_by_each_systems_name_for_them(app: Path) -> None:
    add(
        app, "libSDL2-2-50d19f93.0.so.0.3200.10", "SDL2.dll", "libSDL2-2.0.0.dylib", "a.cpython-311-darwin.so"
    )
    assert not list(app_faults(app))


@pytest.mark.parametrize("name", ["libssl.so.3", "libzstd.1.dylib", "sqlite3.dll", "torch/version.py"])
def test_an_unlicensed_library_or_stray_code_is_refused(app: Path, name: str) -> None:
    add(app, name)
    (fault,) = app_faults(app)
    assert name.split("/")[0] in fault


def test_an_app_that_no_screen_reader_could_read_is_refused(app: Path) -> None:
    (app / "accesskit/accesskit.abi3.so").unlink()
    assert list(app_faults(app)) == ["it lacks AccessKit"]
    add(app, "accesskit/accesskit.pyd")
    assert not list(app_faults(app))


def test_a_package_that_the_index_leaves_out_is_refused(app: Path) -> None:
    add(app, "licences/leftpad.txt")
    assert list(app_faults(app)) == ["leftpad.txt is not in packaging/licences/README.md"]


def test_unused_libraries_are_trimmed_unless_sdl_links_to_them() -> None:
    unused = ["portmidi.dll", "libportmidi.2.0.7.dylib", "libportmidi-8a3ff27a.so.2.0.7", "libwebp-7.dll"]
    needed = ["libpng16-16.dll", "libwebp.7.2.0.dylib", "libwebp-0c3b7151.so.7.2.0"]
    kept = trimmed([(f"pygame/{name}", name, "BINARY") for name in unused + needed])
    assert [source for _name, source, _kind in kept] == needed


def test_a_missing_licence_is_refused(app: Path) -> None:
    (app / "licences/numpy.txt").unlink()
    assert list(app_faults(app)) == ["licences/numpy.txt is missing"]


@pytest.mark.parametrize(
    ("version", "is_refused"),
    [
        ("GLIBC_2.3.4", False),
        ("GLIBC_2.28", False),
        ("GLIBC_2.29", True),
        ("GLIBC_ABI_DT_RELR", True),
        ("GLIBCXX_3.4.26", True),
        ("ZLIB_1.2.9", False),
    ],
)
def test_symbols_newer_than_the_oldest_supported_linux_are_refused(version: str, is_refused: bool) -> None:
    headers = f"Version References:\n  required from libc.so.6:\n    0x09691974 0x00 02 {version}\n"
    assert list(symbol_faults(headers, set())) == [version] * is_refused


def test_a_library_must_be_in_the_bundle_or_on_every_linux() -> None:
    headers = "  NEEDED  libm.so.6\n  NEEDED  libz.so.1\n  NEEDED  libffi.so.8\n"
    assert list(symbol_faults(headers, {"libz.so.1"})) == ["libffi.so.8"]


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        ("cmd LC_BUILD_VERSION\n cmdsize 32\n platform 1\n minos 14.0\n sdk 26.0\n version 1167.5", []),
        ("cmd LC_BUILD_VERSION\n cmdsize 32\n platform 1\n minos 14.2\n sdk 15.0", ["14.2"]),
        ("cmd LC_VERSION_MIN_MACOSX\n cmdsize 16\n version 10.9\n sdk 15.0", []),
        ("cmd LC_VERSION_MIN_MACOSX\n cmdsize 16\n version 15.0\n sdk 15.0", ["15.0"]),
    ],
)
def test_a_binary_newer_than_the_declared_macos_is_refused(commands: str, expected: list[str]) -> None:
    assert macos_faults(commands, "14.0") == expected
