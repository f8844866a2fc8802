#!/bin/sh
# Joins two clips with this transition: join.sh FIRST SECOND OUTPUT [more FFmpeg output options]
set -eu
[ $# -ge 3 ] || { echo "Usage: $0 FIRST SECOND OUTPUT" >&2; exit 2; }
here=$(dirname -- "$0")
first=file:$1 second=file:$2 output=file:$3
shift 3

probe() { ffprobe -v error -select_streams "$2" -show_entries "$3" -of default=nw=1:nk=1 "$1" | grep -v N/A | head -n 1; }
# A recording that was streamed to its file states no length, so its packets are measured.
seconds_in() {
  probe "$1" V:0 stream=duration:format=duration | grep . ||
    ffprobe -v error -select_streams V:0 -show_entries packet=pts_time -of csv=p=0 "$1" | LC_ALL=C awk -F, '
      $1 ~ /[0-9]/ { if (!count++ || $1 < first) first = $1; if ($1 > last) last = $1 }
      END { print (count > 1 ? (last - first) * count / (count - 1) : 0) }'
}
frames_in() { LC_ALL=C awk -v seconds="$(seconds_in "$1")" 'BEGIN { printf "%d", seconds * {{numerator}} / {{denominator}} + 0.5 }'; }
# Players take an untagged HD clip for BT.709, and FFmpeg alone would take it for BT.601.
tag_of() {
  case $(probe "$1" V:0 stream=color_space):$(probe "$1" V:0 stream=pix_fmt) in
    :yuv* | unknown:yuv*)
      if [ "$(probe "$1" V:0 stream=width)" -gt 1024 ] || [ "$(probe "$1" V:0 stream=height)" -gt 576 ]; then echo setparams=colorspace=bt709,; fi ;;
  esac
}
samples_in() { echo $(($1 * 48000 * {{denominator}} / {{numerator}})); }
# A clip with no sound gets silence, and every sound is cut to the length of its picture.
sound_of() {
  if [ -n "$(probe "$1" a:0 stream=index)" ]; then printf '[%s:a:0]' "$2"; else printf 'anullsrc,'; fi
  echo "aresample=48000,aformat=channel_layouts=stereo,apad,atrim=end_sample=$(samples_in "$3"),asetpts=N/SR/TB"
}

length=$(frames_in "$first")
rest=$(frames_in "$second")
if [ "$length" -lt {{frames}} ] || [ "$rest" -lt {{frames}} ]; then
  echo "Each clip must be at least as long as the transition, {{frames}} frames." >&2
  exit 1
fi
start=$((length - {{frames}}))

timed="settb={{denominator}}/{{numerator}},setpts=N,setsar=1"
fitted="setpts=PTS-STARTPTS,tpad=stop=2:stop_mode=clone,fps={{numerator}}/{{denominator}},scale=iw*sar:ih"
fitted="$fitted,scale={{width}}:{{height}}:force_original_aspect_ratio=increase:flags=bicubic+accurate_rnd+full_chroma_int,format=gbrp,crop={{width}}:{{height}}"
exec ffmpeg -hide_banner -i "$first" -i "$second" -i "file:$here/matte.mkv" -i "file:$here/artwork.mkv" -filter_complex "
  [0:v:0] $(tag_of "$first") $fitted, split [a1][a2]; [1:v:0] $(tag_of "$second") $fitted, split [b1][b2];
  [a1] trim=end_frame=$start, $timed [before]; [a2] trim=start_frame=$start:end_frame=$length, $timed [outgoing];
  [b1] trim=end_frame={{frames}}, $timed [incoming]; [b2] trim=start_frame={{frames}}:end_frame=$rest, $timed [after];
  [2:v] format=gbrp, $timed [matte]; [3:v] format=gbrap, $timed [artwork];
  [outgoing][incoming][matte] maskedmerge [blend]; [blend][artwork] overlay=format=gbrp, format=gbrp [middle];
  [before][middle][after] concat=n=3, $timed, scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd, format=yuv420p,
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv [video];
  $(sound_of "$first" 0 "$length") [s1]; $(sound_of "$second" 1 "$rest") [s2];
  [s1][s2] acrossfade=nb_samples=$(samples_in {{frames}}) [sound]" \
  -map '[video]' -map '[sound]' -r {{numerator}}/{{denominator}} -crf 16 "$@" "$output"
