#!/usr/bin/env bash
# Does the main job with a built Wipeline: from a photo to a clip, into every video format. It needs nothing else, so it
# shows what a bare system lacks. Usage: main-job.sh PHOTO.jpg COMMAND...   It works in the current folder.
# The exit status is 77 where there is no OpenGL.
set -euo pipefail
cp -- "$1" day.jpg
shift
wipeline=("$@")

fail() {
  echo "main job: $*" >&2
  exit 1
}

# The colour of a one-pixel render, as four numbers.
pixel_of() { "${wipeline[@]}" render soft-wipe --size 1x1 -o - "$@" | od -An -tu1; }

require_night() {
  local red green blue
  read -r red green blue _ <<<"$(pixel_of --to "$1" --at 1 --duration 9 2> >(grep -v 'runs out' >&2))"
  ((red > 12 && red < 20 && green > 28 && green < 36 && blue > 156 && blue < 164)) ||
    fail "$1 ends on $red $green $blue, not on 16 32 160"
}

cat >night.wipe <<'JSON'
{
  "format": 1,
  "canvas": { "width": 640, "height": 360, "fps": 30 },
  "items": [{ "layer": "Night", "color": "#1020a0" }],
  "transitions": [{ "duration": 2, "from": { "layers": ["Night"] }, "to": { "layers": ["Night"] } }]
}
JSON
if ! "${wipeline[@]}" render night.wipe -o night.mp4 2>errors.txt; then
  cat errors.txt >&2
  ! grep -q 'needs OpenGL' errors.txt || exit 77
  exit 1
fi

"${wipeline[@]}" render iris --from day.jpg --to night.mp4 -o iris.mp4
require_night iris.mp4
for ending in webm mov gif webp; do
  "${wipeline[@]}" render iris --from day.jpg --to night.mp4 --size 640x360 --fps 30 -o "夜 iris.$ending"
done
require_night "夜 iris.webm"
require_night "夜 iris.mov"
[ "$(head -c 6 "夜 iris.gif")" = GIF89a ] || fail "the GIF is none"
grep -qa ANMF "夜 iris.webp" || fail "the WebP has no frames"
"${wipeline[@]}" render iris --from day.jpg --to night.mp4 --size 64x36 --duration 0.05 -o frames/f-%d.png
require_night frames/f-2.png
"${wipeline[@]}" export iris --target unity -o iris.unitypackage >/dev/null
[ "$("${wipeline[@]}" check iris --json | head -c 1)" = '{' ] || fail "something comes before the JSON"

# Several starts at once must leave nothing in the working directory.
mkdir empty
(cd empty && for _ in 1 2 3 4; do pixel_of --at 0 >/dev/null & done && wait)
rmdir empty
echo "main job: done"
