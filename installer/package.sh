#!/usr/bin/env bash
# Builds this system's installer and a portable archive into target/packages. Needs Maven, and JAVA_HOME at a JDK 25.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.."
work=target/packaging
packages=target/packages
rm -rf "$work" "$packages"
mkdir -p "$packages"

case $(uname) in
  Linux)
    JAVA_HOME=$(installer/setup.sh packaging)
    system=linux type=deb name=wipeline icon=styles/icon.png
    launchers=()
    installing=(--resource-dir installer/linux --linux-shortcut --linux-menu-group "AudioVideo;Graphics"
      --linux-app-category video --linux-package-deps "$(paste -sd, installer/linux/dependencies)")
    ;;
  Darwin)
    system=macos type=dmg name=Wipeline icon=installer/icon.icns
    launchers=()
    installing=(--mac-package-name Wipeline)
    ;;
  *)
    system=windows type=msi name=Wipeline icon=installer/icon.ico
    # A Windows program has either a console or none, so the command line needs a launcher of its own.
    launchers=(--add-launcher wipeline-cli=installer/console.properties)
    installing=(--win-menu --win-dir-chooser --win-per-user-install)
    ;;
esac
export JAVA_HOME

mvn -B -q -Dquick -Dmaven.test.skip "-Dbuild.folder=$work" package
version=$(sed -n 's/^version=\([0-9.]*\).*/\1/p' "$work/maven-archiver/pom.properties")
# macOS refuses a version that starts with 0.
[ "$system" != macos ] || version=${version#0.}
cp -R shaders styles projects docs README.md CHANGELOG.md LICENSE installer/THIRD-PARTY.md "$work/app"
# jpackage puts every jar that it finds on the class path, where JavaFX must not be, so that joins the runtime.
mv "$work/app/javafx" "$work/javafx"

"$JAVA_HOME/bin/jlink" --output "$work/runtime" --module-path "$work/javafx" \
  --add-modules java.se,jdk.unsupported,jdk.charsets,jdk.management,javafx.controls \
  --no-header-files --no-man-pages --generate-cds-archive

# shellcheck disable=SC2016 # The launcher fills in APPDIR.
options=(--java-options '-Dwipeline.home=$APPDIR')
while read -r option; do options+=(--java-options "$option"); done < <(grep -v '^#' installer/java.options | tr -d '\r')
described=(--name "$name" --app-version "$version" --vendor Wipeline --icon "$icon"
  --description "Design transitions, and export them to games, the web and video")

"$JAVA_HOME/bin/jpackage" --type app-image --dest "$work/image" "${described[@]}" "${options[@]}" ${launchers[@]+"${launchers[@]}"} \
  --runtime-image "$work/runtime" --input "$work/app" --main-jar wipeline.jar --main-class wipeline.app.Main
tar -czf "$packages/wipeline-$version-$system-portable.tar.gz" -C "$work/image" .
"$JAVA_HOME/bin/jpackage" --type "$type" --dest "$packages" "${described[@]}" "${installing[@]}" \
  --app-image "$work"/image/* --license-file LICENSE --file-associations installer/association.properties
du -h "$packages"/*
