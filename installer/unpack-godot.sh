#!/usr/bin/env bash
# Unpacks Godot 4 from Debian unstable into a private folder, for the tests, and prints the command that starts it.
# Nothing on the system changes: it brings its own C library and Mesa, and starts through its own loader.
set -euo pipefail
folder=${XDG_CACHE_HOME:-$HOME/.cache}/wipeline/godot
if [ ! -x "$folder/godot" ]; then
  echo "wipeline: unpacking Godot into $folder" >&2
  mkdir -p "$folder"/{lists/partial,cache/archives/partial,root}
  : >"$folder/status"
  # shellcheck disable=SC2016 # The dollar is apt's own.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | head -n 1)
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:?This needs Debian} sid main" >"$folder/sources.list"
  private=(-qq -o "Dir::State::Lists=$folder/lists" -o "Dir::State::status=$folder/status" -o "Dir::Cache=$folder/cache"
    -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=/nonexistent -o APT::Sandbox::User=root)
  apt-get "${private[@]}" update >&2
  apt-get "${private[@]}" install -y --download-only --no-install-recommends \
    godot libgl1 libglx-mesa0 libgl1-mesa-dri libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0 libfontconfig1 >&2
  for package in "$folder"/cache/archives/*.deb; do dpkg-deb -x "$package" "$folder/root"; done
  rm -r "$folder/cache" "$folder/lists"
  libraries=$(dirname "$(find "$folder/root/usr/lib" -name libc.so.6 -print -quit)")
  # Two versions of Mesa would resize one cache's index under each other, and crash.
  printf '#!/bin/sh\nMESA_SHADER_CACHE_DIR=%q LIBGL_DRIVERS_PATH=%q exec %q --library-path %q %q "$@"\n' "$folder" "$libraries/dri" \
    "$(find "$libraries" -name 'ld-linux*' -print -quit)" "$libraries:$libraries/pulseaudio" \
    "$(find "$folder/root/usr/bin" "$folder/root/usr/games" -name 'godot*' -type f -print -quit 2>/dev/null)" >"$folder/godot"
  chmod +x "$folder/godot"
fi
echo "$folder/godot"
