#!/usr/bin/env bash
# The Windows zip, in dist/, built on Linux by a Windows Python under Wine.
set -euo pipefail
cd "$(dirname "$0")/../.."

host=${PYTHON:-python3}
home=$PWD/.venv-windows
system=$home/wine/drive_c/windows/system32
app=build/windows/tienlen
version=3.13 # an older Python shows the busy pointer whenever the thinking process starts
wine() { bash packaging/windows/wine.sh "$@"; }

set_up() {
    rm -rf "$home"
    micromamba create --quiet --yes --prefix "$home/python" --platform win-64 \
        --override-channels --channel conda-forge python="$version"
    # pip judges a dependency's markers by this system, so PyInstaller's Windows ones are named here.
    "$host" -m pip install --quiet --no-compile --upgrade --target "$home/python/Lib/site-packages" \
        --platform win_amd64 --python-version "$version" --only-binary=:all: \
        --requirement <(echo "$requirements") pefile pywin32-ctypes
    wine wineboot --init
    wine winecfg -v win10
    cp --remove-destination "$home/python/ucrtbase.dll" "$system"
    # AccessKit needs ProcessPrng, which Wine 8 lacks. Build a library that forwards it to an equivalent.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$home/random.def"
    x86_64-w64-mingw32-ld --shared --entry 0 "$home/random.def" -o "$system/bcryptprimitives.dll"
    echo "$version $requirements" >"$home/installed.txt"
}

requirements=$("$host" packaging/project.py requirements)
if [ "$(cat "$home/installed.txt" 2>/dev/null)" != "$version $requirements" ]; then
    set_up
fi

WINEPATH="Z:$home/python;Z:$home/python/Library/bin" wine "$home/python/python.exe" -m PyInstaller \
    --noconfirm --clean --log-level=WARN --workpath build/windows/work --distpath build/windows \
    packaging/tienlen.spec
"$host" packaging/check_app.py "$app"
wine "$app/tienlen.exe" --self-test

mkdir -p dist
"$host" -m zipfile --create "dist/tienlen-$("$host" packaging/project.py version)-windows-x64.zip" "$app"
