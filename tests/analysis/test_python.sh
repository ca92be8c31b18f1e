#!/usr/bin/env bash
# Runs the tests of the Python package, in analysis/tests, against the program that was built.
set -euo pipefail
export AFFRAY_PROGRAM=$1 AFFRAY_BUILD=$3 PYTHONDONTWRITEBYTECODE=1
python=$(sed -n 's/^AFFRAY_PYTHON:[A-Z]*=//p' "$3/CMakeCache.txt")

if ! "$python" -c 'import h5netcdf, matplotlib, nbclient, netCDF4, pytest, xarray'; then
    echo "$python lacks what these tests need. ./quickstart test installs it."
    [[ -n ${AFFRAY_NO_SKIPS:-} ]] && exit 1
    exit 77
fi
cd "$2/analysis"
exec "$python" -m pytest -q -rs -p no:cacheprovider
