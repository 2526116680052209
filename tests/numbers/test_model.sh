#!/bin/sh
# test_model.sh PYTHON: the model still writes the known answers. It needs SciPy 1.9 or later.
set -eu
numbers=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

"$1" -B "$numbers/model/write_answers.py" | diff "$numbers/known_answers.txt" -
"$1" -B "$numbers/model/write_far_answers.py" "$scratch"
for file in mtgp32_answers.inc sobol_answers.inc; do
    diff "$numbers/../generators/$file" "$scratch/$file"
done
