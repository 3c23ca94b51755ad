#!/usr/bin/env bash
# deb.sh APP VERSION: wraps a built app in a Debian package, in dist/.
set -euo pipefail
app=$1 version=$2
architecture=$(dpkg --print-architecture)
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

mkdir -p "$tree"/{DEBIAN,opt,usr/games}
cp -a "$app" "$tree/opt/tienlen"
ln -s /opt/tienlen/tienlen "$tree/usr/games/tienlen"
install -Dm644 packaging/linux/tienlen.desktop "$tree/usr/share/applications/tienlen.desktop"
install -Dm644 packaging/icons/tienlen.png "$tree/usr/share/icons/hicolor/512x512/apps/tienlen.png"
install -Dm644 LICENSE "$tree/usr/share/doc/tienlen/copyright"
printf '\nThe licences of the bundled libraries, fonts and art are in /opt/tienlen/licences.\n' \
    >>"$tree/usr/share/doc/tienlen/copyright"

# SDL loads the X11 and sound libraries as it runs, so no ELF file names them.
cat >"$tree/DEBIAN/control" <<END
Package: tienlen
Version: $version
Architecture: $architecture
Maintainer: The Tien Len developers <tienlen@example.invalid>
Installed-Size: $(du -sk --apparent-size "$tree" | cut -f1)
Depends: libc6 (>= 2.28), libstdc++6 (>= 8), libx11-6, libxext6
Recommends: libpulse0, libxcursor1, libxi6, libxrandr2
Section: games
Priority: optional
Description: Tiến Lên (Thirteen), the Vietnamese card game
 Play against computer opponents at four levels, with house rules and a coach,
 in English or Vietnamese.
END

chmod -R u=rwX,go=rX "$tree"
# Not zstd, Ubuntu's default, which dpkg cannot read before Debian 12.
dpkg-deb --root-owner-group -Zxz --build "$tree" "dist/tienlen_${version}_$architecture.deb"
