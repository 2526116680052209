#!/bin/sh
# The file of known answers still has every answer that a release gave.
set -eu
cd "$(dirname "$0")"
lost=$(awk 'NR == FNR { known[$1 " " $9]; next } !($0 in known) { print FILENAME ": " $0 }' \
    ../numbers/known_answers.txt ./*/answers.txt)
[ -z "$lost" ] || { printf 'These answers have changed or gone:\n%s\n' "$lost"; exit 1; }
