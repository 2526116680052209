#!/bin/sh
# The plugin exports one symbol, needs only the C library and perhaps inih, and stays mapped after dlclose.
set -eux
plugin=$1
test "$(nm -D --defined-only --format=just-symbols "$plugin")" = seedbank_get_api
readelf -d "$plugin" | grep NODELETE
needed=$(readelf -d "$plugin" | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p')
echo "$needed" | grep -x 'libc\.so\.6'
test -z "$(echo "$needed" | grep -vE '^(lib(c|m|dl|rt|pthread|inih)\.so|ld-linux)')"
