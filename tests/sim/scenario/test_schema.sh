#!/usr/bin/env bash
# The JSON Schema accepts every scenario in the project and refuses typos, by an independent validator.
set -euo pipefail
source_dir=$2 build_dir=$3

python=$(sed -n 's/^AFFRAY_PYTHON:[A-Z]*=//p' "$build_dir/CMakeCache.txt")
for python in "$python" /usr/bin/python3 ""; do
    [[ $python ]] || { echo "This needs the Python modules jsonschema and yaml." && exit "$((${AFFRAY_NO_SKIPS:-0} ? 1 : 77))"; }
    "$python" -c 'import jsonschema, yaml' 2>/dev/null && break
done

"$1" schema | "$python" "$source_dir/tests/sim/scenario/validate_schema.py" "$source_dir"
