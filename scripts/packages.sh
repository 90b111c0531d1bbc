#!/bin/sh
# Installs the system packages that are missing, through apt; without apt, names them.
#   packages.sh run    what the game needs
#   packages.sh page   what checking the phone page's source needs
#   packages.sh test   those, and what the tests and benchmarks need
#   packages.sh dist   what checking the packages needs
#   packages.sh systems  what playing in WebKit and under Wine needs
set -eu

missing=""
packages=""

lacks() {
	missing="$missing $1"
	packages="$packages $2"
}

need_program() {
	command -v "$1" >/dev/null 2>&1 || lacks "$1" "$2"
}

# Where there is no ldconfig to ask, the game itself says what it cannot load.
need_library() {
	libraries=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null) || return 0
	case $libraries in
	*"$1 "*) ;;
	*) lacks "$1" "$2" ;;
	esac
}

case ${1-} in
run | page | test | dist | systems) ;;
*)
	echo "usage: $0 run|page|test|dist|systems" >&2
	exit 2
	;;
esac

if [ "$1" != page ] && [ "$(uname -s)" = Linux ]; then
	need_library libX11.so.6 libx11-6
	need_library libGL.so.1 "libgl1 libgl1-mesa-dri"
fi

if [ "$1" = page ] || [ "$1" = test ]; then
	need_program node nodejs
	need_program npm npm
fi

if [ "$1" = test ]; then
	need_program chromium chromium
	need_program Xvfb xvfb
	need_program xdotool xdotool
	need_program xclip xclip
	need_program xprop x11-utils
	need_program openbox openbox
	need_program dbus-daemon dbus
	need_program pulseaudio pulseaudio
	need_program parec pulseaudio-utils
	need_program espeak-ng espeak-ng
	need_program fc-list fontconfig
	[ -n "$(fc-list :lang=zh-cn 2>/dev/null)" ] || lacks "Chinese-font" fonts-wqy-microhei
	[ -n "$(fc-list :lang=ar 2>/dev/null)" ] || lacks "Arabic-font" fonts-dejavu-core
	need_program pdftoppm poppler-utils
	# The race detector needs a C compiler and its headers.
	echo '#include <stdlib.h>' | gcc -E - >/dev/null 2>&1 || lacks gcc "gcc libc6-dev"
fi

if [ "$1" = dist ]; then
	need_program desktop-file-validate desktop-file-utils
fi

if [ "$1" = systems ]; then
	need_program WebKitWebDriver webkit2gtk-driver
	need_program Xvfb xvfb
	need_program xdotool xdotool
	need_program xclip xclip
	need_program openbox openbox
	need_program wine "wine wine64"
	need_program x86_64-w64-mingw32-ld binutils-mingw-w64-x86-64
fi

[ -n "$missing" ] || exit 0
echo "Missing:$missing" >&2

if ! command -v apt-get >/dev/null 2>&1; then
	echo "Install them with your package manager, then try again. On Debian they are in:$packages" >&2
	exit 1
fi

sudo=""
if [ "$(id -u)" != 0 ]; then
	if ! command -v sudo >/dev/null 2>&1; then
		echo "As root, run: apt-get install$packages" >&2
		exit 1
	fi
	sudo=sudo
fi

echo "Installing with ${sudo:+sudo }apt-get:$packages" >&2
# One unreachable source fails the update, though the others may have all we need.
$sudo apt-get update -qq || echo "The package lists could not all be updated; trying anyway." >&2
# shellcheck disable=SC2086 # The list is to be split into words.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 $packages
