#!/usr/bin/env bash
# deb.sh APP VERSION: wraps a built app in a Debian package, in dist/.
set -euo pipefail
app=$1 version=$2
architecture=$(dpkg --print-architecture)
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

here=packaging/linux
doc=$tree/usr/share/doc/tienlen

mkdir -p "$tree"/{DEBIAN,usr/lib,usr/games,usr/share/man/man6}
cp -a "$app" "$tree/usr/lib/tienlen"
find "$tree/usr/lib/tienlen" -mindepth 2 -type f -exec chmod a-x {} +
ln -s ../lib/tienlen/tienlen "$tree/usr/games/tienlen"
install -Dm644 $here/tienlen.desktop "$tree/usr/share/applications/tienlen.desktop"
install -Dm644 packaging/icons/tienlen.png "$tree/usr/share/icons/hicolor/512x512/apps/tienlen.png"
install -Dm644 $here/lintian-overrides "$tree/usr/share/lintian/overrides/tienlen"
install -Dm644 LICENSE "$doc/copyright"
printf '\nThe licences of the bundled libraries, fonts and art are in\n/usr/lib/tienlen/licences.\n' >>"$doc/copyright"
gzip -9n <$here/changelog >"$doc/changelog.gz"
gzip -9n <$here/tienlen.6 >"$tree/usr/share/man/man6/tienlen.6.gz"
(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)

# SDL loads the X11 and sound libraries as it runs, so no ELF file names them.
cat >"$tree/DEBIAN/control" <<END
Package: tienlen
Version: $version
Architecture: $architecture
Maintainer: The Tien Len developers <tienlen@example.invalid>
Installed-Size: $(du -sk --apparent-size "$tree" | cut -f1)
Depends: libc6 (>= 2.28), libstdc++6 (>= 8), libx11-6, libxext6
Recommends: libpulse0, libxcursor1, libxi6, libxrandr2
Suggests: orca
Section: games
Priority: optional
Description: Tiến Lên (Thirteen), the Vietnamese card game
 Play against twelve computer opponents, with house rules, lessons and a coach,
 in English or Vietnamese, by mouse, keyboard or screen reader.
END

chmod -R u=rwX,go=rX "$tree"
# Not zstd, Ubuntu's default, which dpkg cannot read before Debian 12.
dpkg-deb --root-owner-group -Zxz --build "$tree" "dist/tienlen_${version}_$architecture.deb"
