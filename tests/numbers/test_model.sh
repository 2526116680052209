#!/bin/sh
# test_model.sh PYTHON: the model still writes the known answers. It needs SciPy 1.9 or later,
# and the seedbank package.
set -eu
numbers=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

"$1" -B "$numbers/model/write_answers.py" --check
"$1" -B "$numbers/model/write_far_answers.py" "$scratch"
for file in mtgp32_answers.inc sobol_answers.inc; do
    diff "$numbers/../generators/$file" "$scratch/$file"
done
