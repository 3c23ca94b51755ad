#!/usr/bin/env bash
# wine.sh PROGRAM...: runs a Windows program under Wine, in the prefix that release.sh sets up.
set -euo pipefail
WINEPREFIX=$(cd "$(dirname "$0")/../.." && pwd)/.venv-windows/wine
export WINEPREFIX WINEDEBUG=${WINEDEBUG:--all}
# No prompts, menu entries or debugger; and Microsoft's C runtime, since NumPy aborts on Wine 8's.
# No WMI either: Wine 8's aborts when Python asks it for the version of Windows.
export WINEDLLOVERRIDES='mscoree,mshtml,wbemprox,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b'
# Under Wine, Python fails to start if its output is redirected to a file, so it always gets pipes.
: | wine "$@" 2>&1 | cat
