#!/bin/bash
# freeze.sh RELEASE: writes an archive of today's headers, and the hashes of the new known answers,
# to tests/abi/RELEASE. The same headers give the same archive, whoever runs this and whenever.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
release=${1:?give the release, such as 1.2}
latest=$(printf '%s\n' tests/abi/*/headers.tar.gz | cut -d/ -f3 | sort -V | tail -1)
if ! [[ $release =~ ^[0-9]+\.[0-9]+$ ]] || ! printf '%s\n' "$latest" "$release" | sort -CuV; then
    echo "give a release later than $latest, which is frozen already" >&2
    exit 1
fi
folder=tests/abi/$release
mkdir -p "$folder"

# detail/text is for the plugin and the command, and no public header includes it.
find abi/seedbank -name '*.h' ! -path '*/detail/text/*' -printf 'seedbank/%P\n' | sort |
    tar --create --directory=abi --files-from=- --dereference --hard-dereference --format=ustar \
        --mtime=2000-01-01T00:00Z --owner=0 --group=0 --numeric-owner --mode=644 |
    gzip -9 --no-name >"$folder/headers.tar.gz"

rm -f "$folder/answers.txt"
earlier=$(cat tests/abi/*/answers.txt)
awk '!/^#/ { print $1, $9 }' tests/numbers/known_answers.txt | sort -u |
    comm -23 - <(sort <<<"$earlier") >"$folder/answers.txt"
