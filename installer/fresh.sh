#!/usr/bin/env bash
# Builds a minimal Debian, and does the main job in it from the command line and in the window: once in a clone of HEAD,
# and once, on another copy, with the installed .deb. Needs root and Debian. The display is served from outside, so that
# each system holds only what Wipeline asks for.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."
[ "$(id -u)" = 0 ] || { echo "wipeline: run this as root, since it makes a chroot" >&2 && exit 1; }
export PATH=$PATH:/sbin:/usr/sbin
installer/setup.sh fresh >/dev/null
work=$PWD/target/fresh
suite=${DEBIAN_SUITE:-trixie}
mkdir -p "$work"

if [ ! -f "$work/$suite.tar" ]; then
  # shellcheck disable=SC2016 # The dollar is apt's own.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | head -n 1)
  rm -rf "$work/base"
  debootstrap --variant=minbase "$suite" "$work/base" "$mirror" >"$work/debootstrap.log"
  tar -cf "$work/base.tar" -C "$work/base" .
  mv "$work/base.tar" "$work/$suite.tar"
  rm -rf "$work/base"
fi

Xvfb -displayfd 3 -screen 0 1600x1000x24 3>"$work/display" 2>/dev/null &
trap 'kill $(jobs -p) 2>/dev/null' EXIT

# Its mounts live in a namespace that ends with the command.
inside() {
  # shellcheck disable=SC2016 # These are the inner shell's.
  unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$root" \
    env -i "PATH=/usr/bin:/usr/sbin" HOME=/root DEBIAN_FRONTEND=noninteractive "DISPLAY=$DISPLAY" "$@"
}

new_system() {
  echo "== $1"
  root=$work/$1
  rm -rf "$root"
  mkdir "$root"
  tar -xf "$work/$suite.tar" -C "$root"
  cp /etc/hosts /etc/resolv.conf "$root/etc"
  # A network that inspects TLS has its own authority.
  mkdir -p "$root/usr/local/share"
  [ ! -d /usr/local/share/ca-certificates ] || cp -RL /usr/local/share/ca-certificates "$root/usr/local/share"
  mkdir -m 777 "$root/job"
  cp installer/main-job.sh docs/images/presets.jpg "$root/opt"
}

await() {
  for _ in $(seq 900); do
    if "${@:2}" >/dev/null 2>&1; then return; fi
    sleep 1
  done
  echo "wipeline: gave up waiting for $1" >&2
  exit 1
}

# The command is given as words that run Wipeline in /job.
do_jobs() {
  inside "${as_user[@]}" env -C /job bash /opt/main-job.sh /opt/presets.jpg "$1"
  cat >"$root/job/window.wipe" <<'JSON'
{
  "format": 1,
  "canvas": { "width": 640, "height": 360, "fps": 30 },
  "items": [{ "layer": "Day", "image": "day.jpg" }, { "layer": "Night", "video": "night.mp4" }],
  "transitions": [{
    "from": { "layers": ["Day"] }, "to": { "layers": ["Night"] }, "masks": [{ "effect": "radial" }],
    "exports": [
      { "target": "video", "path": "window/iris.mp4" }, { "target": "video", "path": "window/iris.webm" },
      { "target": "video", "path": "window/iris.mov" }, { "target": "video", "path": "window/iris.gif" },
      { "target": "video", "path": "window/iris.webp" }
    ]
  }]
}
JSON
  inside "${as_user[@]}" env -C /job "$1" window.wipe &
  local editor=$! window
  await "the window" xdotool search --name '^window.wipe'
  window=$(xdotool search --name '^window.wipe')
  sleep 3
  xdotool windowfocus --sync "$window" key ctrl+shift+e
  await "the window's exports" test -s "$root/job/window/iris.webp"
  sleep 1
  xdotool key ctrl+q
  wait "$editor"
  for ending in mp4 webm mov gif; do
    inside "${as_user[@]}" env -C /job "$1" render iris --to "window/iris.$ending" --at 1 -o "window/$ending.png"
  done
  echo "window: done"
}

await "the display" test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY

new_system clone
git clone --quiet . "$root/opt/my wipeline"
as_user=()
do_jobs "/opt/my wipeline/wipeline"

installer/package.sh >"$work/package.log"
new_system installed
cp target/packages/*.deb "$root/opt/wipeline.deb"
inside apt-get update -qq
inside apt-get install -y -qq --no-install-recommends /opt/wipeline.deb >"$work/install.log" 2>&1
inside useradd --create-home designer
as_user=(setpriv --reuid=designer --regid=designer --clear-groups env HOME=/home/designer)
do_jobs wipeline
echo "Both fresh systems did the main job."
