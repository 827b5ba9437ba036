#!/bin/sh
# Makes the folder $1, with a contestant for each name that a wrong Hanoi solution has, and one who solves everything.
set -eu
for source in solutions/*/wrong/* solutions/*/loop.rs; do
    problem=$(echo "$source" | cut -d/ -f2)
    file=$(basename "$source")
    mkdir -p "$1/${file%.*}"
    cp "$source" "$1/${file%.*}/$problem.${file##*.}"
done
