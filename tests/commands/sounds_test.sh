#!/usr/bin/env bash
# The files in dat/snd, once decoded: their levels against docs/sound.md, their peaks, their ends and their seams.
source "$(dirname "$0")/support.sh"

# Usage: within WHAT VALUE LEAST MOST. Prints a fault unless the value is a number in that range.
within() {
  awk -v what="$1" -v value="$2" -v least="$3" -v most="$4" 'BEGIN {
    if (value !~ /^-?[0-9]/ || value + 0 < least || value + 0 > most)
      print what " is " value ", outside " least " to " most
  }'
}

# Usage: statistic NAME EFFECT... One of sox's figures for all the channels of decoded.wav.
statistic() { sox decoded.wav -n "${@:2}" stats -w 0.1 2>&1 | awk -v name="$1" 'sub("^" name, "") { print $1 }'; }

# Usage: frames START [LENGTH]. A line for each frame of decoded.wav, with the time and then each channel.
frames() { sox decoded.wav -t dat - trim "$@" | awk '!/^;/ { sub(/\r/, ""); print }'; }

# The sharpest bend in the wave at the join, over the sharpest in the 10 ms on either side.
seam_bend() {
  { frames -441s && frames 0 441s; } | awk '{
    for (channel = 2; channel <= NF; ++channel) {
      bend = ($channel - 2 * last[channel] + before[channel]) ^ 2
      if (NR == 442 || NR == 443) { if (bend > seam) seam = bend } else if (NR > 2 && bend > near) near = bend
      before[channel] = last[channel]
      last[channel] = $channel
    }
  } END { print sqrt(seam / (near + 1e-12)) }'
}

# Usage: faults FILE KIND LEVEL. Prints whatever is wrong with the file.
faults() {
  local kind=$2 level=$3 channels=1 seconds=(0.05 5)
  [ "$kind" != loop ] || seconds=(1.5 2.5)
  [ "$kind" != music ] || { channels=2 && seconds=(70 110); }
  sox "$1" decoded.wav 2>/dev/null || { echo "it cannot be decoded" && return; }
  within "the sample rate" "$(soxi -r decoded.wav)" 44100 44100
  within "the channel count" "$(soxi -c decoded.wav)" "$channels" "$channels"
  within "the length" "$(soxi -D decoded.wav)" "${seconds[@]}"
  within "the peak" "$(statistic 'Pk lev dB')" -30 -1
  within "the DC offset" "$(statistic 'DC offset')" -0.001 0.001
  if [ "$kind" = once ]; then
    # sox leaves the first five time constants out of its loudest RMS.
    within "the level" "$(statistic 'RMS Pk dB' pad 0.6)" $((level - 1)) $((level + 1))
    within "the first sample" "$(frames 0 1s | awk '{ print $2 }')" -0.002 0.002
    within "the last sample" "$(frames -1s | awk '{ print $2 }')" -0.002 0.002
  else
    within "the level" "$(statistic 'RMS lev dB')" $((level - 1)) $((level + 1))
    within "the bend at the seam" "$(seam_bend)" 0 1.25
    within "the level after the seam" "$(statistic 'RMS lev dB' trim 0 0.02)" $((level - 15)) $((level + 8))
    within "the level before the seam" "$(statistic 'RMS lev dB' trim -0.02)" $((level - 15)) $((level + 8))
  fi
}

sounds=$root/dat/snd
awk -F ' *[|] *' '$3 ~ /^(once|loop|music)$/ { print substr($2, 2, length($2) - 2), $3, $4 }' \
  "$root/docs/sound.md" >listed
diff <(awk '{ print $1 ".ogg" }' listed | sort) <(cd "$sounds" && printf '%s\n' * | sort) ||
  fail "docs/sound.md and dat/snd must name the same sounds"
[ "$(cat "$sounds"/* | wc -c)" -lt 3500000 ] || fail "dat/snd must stay under 3.5 MB"

while read -r name kind level; do
  faults "$sounds/$name.ogg" "$kind" "$level" | awk -v name="$name" '{ print name ": " $0 }'
done <listed >found
[ ! -s found ] || fail "$(cat found)"

# Usage: catches FAULT NAME EFFECT... The sound, spoilt by these sox effects, must show that fault.
catches() {
  local kind level
  read -r _ kind level < <(grep "^$2 " listed)
  sox -V1 "$sounds/$2.ogg" -C 7 spoilt.ogg "${@:3}"
  faults spoilt.ogg "$kind" "$level" >found
  grep -q "^$1 is" found || fail "$2 with '${*:3}' must fail on $1: $(cat found)"
}

catches "the peak" explosion gain 12
catches "the level" gun gain 3
catches "the DC offset" engine dcshift 0.01
catches "the first sample" explosion trim 0.1
catches "the last sample" explosion trim 0 0.3
catches "the bend at the seam" engine trim 0 1.91
catches "the level before the seam" engine fade 0 -0 0.3
