#!/bin/bash
# freeze.sh RELEASE PREVIOUS: writes today's headers and the hashes of the new known answers to
# tests/abi/RELEASE. A header whose code is the previous release's becomes a link to that.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
release=tests/abi/${1:?give the release} previous=tests/abi/${2:?give the previous release}
[ -d "$previous" ] && printf '%s\n' "$2" "$1" | sort -CuV || { echo "$2 is not an earlier release" >&2; exit 1; }

code() { gcc -w -fpreprocessed -dD -E -P "$1" | tr -d ' \n'; }

rm -rf "$release/seedbank" "$release/answers.txt"
# detail/text is for the plugin and the command, and no public header includes it.
find abi/seedbank -name '*.h' ! -path '*/detail/text/*' -printf 'seedbank/%P\n' | while read -r file; do
    mkdir -p "$(dirname "$release/$file")"
    if [ -e "$previous/$file" ] && [ "$(code "abi/$file")" = "$(code "$previous/$file")" ]; then
        ln -sr "$previous/$file" "$release/$file"
    else
        cp "abi/$file" "$release/$file"
    fi
done

earlier=$(cat tests/abi/*/answers.txt)
awk '!/^#/ { print $1, $9 }' tests/numbers/known_answers.txt | sort -u |
    comm -23 - <(sort <<<"$earlier") >"$release/answers.txt"
