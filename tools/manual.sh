#!/bin/sh
# Builds the manual and its reference as a site in build/manual. It fails on a public name with no
# description, and on a broken link. Nothing is compiled.
. "$(dirname "$0")/setup.sh"

need doxygen cpp git python3-venv ca-certificates
tools=build/manual-tools
[ -x $tools/bin/pip ] || /usr/bin/python3 -m venv $tools
$tools/bin/pip install -q -r tools/manual/requirements.txt

rm -rf build/manual build/manual-work
doxygen tools/manual/Doxyfile
$tools/bin/python -B tools/manual/pages.py build/manual-work/xml build/manual-work/pages
$tools/bin/sphinx-build -q -W -c tools/manual -d build/manual-work/trees \
    build/manual-work/pages build/manual
cp build/manual/README.html build/manual/index.html

# The site carries these packages' scripts and styles, and so their notices.
for package in furo pygments snowballstemmer sphinx; do
    cat $tools/lib/*/site-packages/$package-*.dist-info/licenses/[CL]* \
        >build/manual/_static/$package.NOTICE.txt
done
echo "The manual is at build/manual/index.html"
