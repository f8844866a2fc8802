#!/usr/bin/env bash
# Makes sure that this machine has what Wipeline needs, and prints the home of a JDK 25.
# On Debian and Ubuntu it installs what is missing, and says so. Elsewhere it names it.
# Usage: setup.sh command-line|window|tests|engines|packaging|fresh
set -euo pipefail
level=${1:?Usage: setup.sh command-line|window|tests|engines|packaging|fresh}
own_jdk=${XDG_DATA_HOME:-$HOME/.local/share}/wipeline/jdk-25

# Each need is what to look for, a command, a library or the end of a font's name, then the packages that bring it.
needs=("mvn maven")
if [ "$(uname)" = Linux ]; then
  needs+=(
    "libEGL.so.1 libegl1" "libEGL_mesa.so.0 libegl-mesa0 libgl1-mesa-dri" "libGL.so.1 libgl1"
    "fc-list fontconfig fonts-dejavu-core" "libharfbuzz.so.0 libharfbuzz0b"
    "libasound.so.2 libasound2" "libpulse.so.0 libpulse0" "libxcb-shm.so.0 libxcb-shm0" "libudev.so.1 libudev1"
  )
  [ "$level" = command-line ] || needs+=("libgtk-3.so.0 libgtk-3-0" "libXtst.so.6 libxtst6" "libXxf86vm.so.1 libxxf86vm1")
  [ "$level" != engines ] || needs+=("cc gcc libc6-dev" "obs obs-studio" "libobs.so libobs-dev" "libX11.so libx11-dev"
    "libvulkan_lvp.so mesa-vulkan-drivers")
  [ "$level" != packaging ] || needs+=("fakeroot fakeroot" "objcopy binutils")
  [ "$level" != fresh ] || needs+=("debootstrap debootstrap" "Xvfb xvfb" "xdotool xdotool" "git git")
  [ "$level" != tests ] || needs+=(
    "xvfb-run xvfb" "xauth xauth" "ffmpeg ffmpeg" "shellcheck shellcheck" "chromium chromium"
    "melt melt" "mcs mono-mcs" "mono mono-runtime" "avifenc libavif-bin" "heif-enc libheif-examples"
    "gltfpack gltfpack" "*Emoji fonts-noto-color-emoji"
  )
fi

say() { echo "wipeline: $*" >&2; }

has() {
  case $1 in
    lib*) [[ $libraries == *"$1 "* ]] ;;
    '*'*) fc-list : family 2>/dev/null | grep "${1#?}$" >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

is_in_apt() { apt-cache policy "$1" 2>/dev/null | grep 'Candidate: [0-9]' >/dev/null; }

update_apt() { LC_ALL=C as_root apt-get update -qq >&2; }

install() {
  local package names=()
  for package in "$@"; do
    # Newer releases renamed some libraries when their time type grew.
    if LC_ALL=C is_in_apt "${package}t64"; then names+=("${package}t64"); else names+=("$package"); fi
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}" >/dev/null
}

find_jdk() {
  local candidate on_path
  on_path=$(dirname "$(dirname "$(readlink -f "$(command -v javac || echo /none/bin/javac)")")")
  for candidate in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "$HOME"/Library/Java/JavaVirtualMachines/*/Contents/Home {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$HOME"/.sdkman/candidates/java/* "$own_jdk" "$own_jdk/lib/jvm"; do
    if [ -x "$candidate/bin/javac" ] && grep -qsE '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$candidate/release"; then
      echo "$candidate"
      return
    fi
  done
  return 1
}

install_jdk() {
  update_apt
  if LC_ALL=C is_in_apt openjdk-25-jdk; then
    say "installing openjdk-25-jdk"
    install openjdk-25-jdk
  elif has micromamba; then
    say "installing conda-forge's OpenJDK 25 into $own_jdk"
    micromamba create -y -q -p "$own_jdk" -c conda-forge openjdk=25 >&2
  else
    say "installing Eclipse Temurin 25 into $own_jdk"
    install curl ca-certificates
    mkdir -p "$own_jdk"
    curl -fsSL "https://api.adoptium.net/v3/binary/latest/25/ga/linux/$(uname -m | sed s/x86_64/x64/)/jdk/hotspot/normal/eclipse" |
      tar -xz -C "$own_jdk" --strip-components=1
  fi
}

if [ "$level" = tests ] && ! [[ $(node --version 2>/dev/null) =~ ^v(2[6-9]|[3-9][0-9]) ]]; then
  say "please install Node.js 26, which the tests of web exports need"
  exit 1
fi

PATH=$PATH:/sbin:/usr/sbin
libraries=$(ldconfig -p 2>/dev/null || true)
missing=()
packages=()
for need in "${needs[@]}"; do
  read -ra words <<<"$need"
  if ! has "${words[0]}"; then
    missing+=("${words[0]}")
    packages+=("${words[@]:1}")
  fi
done

if has apt-get; then
  if [ ${#packages[@]} -gt 0 ]; then
    say "installing ${packages[*]}"
    update_apt
    install "${packages[@]}"
  fi
  find_jdk >/dev/null || install_jdk
else
  find_jdk >/dev/null || missing+=("a JDK 25")
  if [ ${#missing[@]} -gt 0 ]; then
    say "please install what provides: ${missing[*]}"
    exit 1
  fi
fi
find_jdk
