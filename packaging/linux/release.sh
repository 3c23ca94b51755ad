#!/usr/bin/env bash
# The Linux .tar.gz and .deb, in dist/. A bundle needs the glibc that its Python was built for,
# so this one uses conda-forge's, which is built for a much older one than a distribution's.
set -euo pipefail
cd "$(dirname "$0")/../.."

conda=$PWD/.venv-linux-python
python=$conda/bin/python
app=build/linux/tienlen

if [ ! -x "$python" ]; then
    micromamba create --quiet --yes --prefix "$conda" --override-channels --channel conda-forge python=3.11
fi
"$python" packaging/build.py --name linux --output build/linux
"$python" packaging/check_app.py "$app"
"$python" packaging/linux/check_symbols.py "$app"
env -i "$app/tienlen" --self-test

version=$("$python" packaging/project.py version)
mkdir -p dist
tar --owner=0 --group=0 --mode=u=rwX,go=rX -C build/linux \
    -czf "dist/tienlen-$version-linux-$(uname -m).tar.gz" tienlen
bash packaging/linux/deb.sh "$app" "$version"
