name: lcr
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: LCR maintainers <lcr@localhost>
description: |-
  Left, Center, Right and other parlour games
  Three games for a family, round one screen or from their phones.
# The libraries are loaded at run time, so no tool can find them in the binary.
depends: [libc6, libx11-6, libgl1, libgl1-mesa-dri]
recommends: [libxcursor1, libxi6, libxrandr2, libasound2t64 | libasound2, xclip | xsel | wl-clipboard, espeak-ng]
suggests: [zenity, fonts-noto-core, fonts-noto-cjk]
umask: 0o022
contents:
  - src: usr
    dst: /usr
    type: tree
