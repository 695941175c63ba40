#!/usr/bin/env bash
# Makes the pictures in docs/pictures from the built game and its gallery. Needs ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."

longshore=$PWD/build/longshore
pictures=$PWD/docs/pictures
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p "$pictures"

race=(tour --mode race --handling modern --rivals 19 --stage blossom-pass --at 0)
"$longshore" shot "${race[@]}" --ticks 1300 --size 840x472 -o "$work/hud.png"
convert "$work/hud.png" -quality 86 "$pictures/hud.jpg"

number=10
for place in palm-strand:500 vine-terraces:740 red-mesa:480 blossom-pass:500 redwood-deep:500 \
    salt-flats:500 glacier-run:1230 maple-gorge:600 monsoon-temple:420 container-port:500 \
    aurora-fjord:300 lantern-lake:500 sunset-causeway:1230 ember-caldera:500 neon-bay:680; do
    "$longshore" shot tour --stage "${place%:*}" --at "${place#*:}" --ticks 240 --seed 3 --no-hud \
        --size 640x360 -o "$work/stage-$((number++)).png"
done
montage "$work"/stage-*.png -tile 3x -geometry 528x297+3+3 -background '#14204a' -quality 84 \
    "$pictures/stages.jpg"

for tick in $(seq 820 2 998); do
    "$longshore" shot "${race[@]}" --ticks "$tick" --size 640x360 -o "$work/frame-$tick.png"
done
convert -delay 1x30 -loop 0 "$work"/frame-*.png -quality 42 "$pictures/race.webp"

# The first block of the page is its first course.
awk '/^```/ { inside++; next } inside == 1' docs/courses.md >"$work/first.course"
"$longshore" shot "$work/first.course" --at 700 --size 640x360 -o "$work/first.png"
convert "$work/first.png" -resize 420x -quality 86 "$pictures/first-course.jpg"
"$longshore" map "$work/first.course" -o "$work/map.png"
convert "$work/map.png" -resize x236 "$pictures/first-map.png"

"$longshore" map high-pass -o "$work/map.png"
convert "$work/map.png" -resize 640x "$pictures/pass-map.png"

build/longshore-gallery "$work" 1280x720 workshop-pass
convert "$work"/*-workshop-pass.png -quality 86 "$pictures/workshop.jpg"

cat >"$work/coast.course" <<'COURSE'
handling modern
straight 200
curve 400 bend=-2.5 drop=left cliff=right below=sea
look neon-bay
straight 900 drop=none cliff=none lanes=4 oncoming=2 surface=wet
goal
COURSE

# NAME COURSE SEGMENT TICKS
road_picture() {
    "$longshore" shot "$2" --at "$3" --ticks "$4" --no-hud --size 840x472 -o "$work/road.png"
    convert "$work/road.png" -resize 420x -quality 86 "$pictures/road-$1.jpg"
}
road_picture hairpin high-pass 300 290
road_picture drop "$work/coast.course" 100 270
road_picture bridge high-pass 1500 260
road_picture bank high-pass 0 330
road_picture jump high-pass 2750 528
road_picture gravel high-pass 2650 280
road_picture oncoming "$work/coast.course" 700 345
road_picture look "$work/coast.course" 400 200

build/longshore-gallery "$work" 1280x720 replay-high
convert "$work"/*-replay-high.png -resize 840x -quality 86 "$pictures/theatre.jpg"
