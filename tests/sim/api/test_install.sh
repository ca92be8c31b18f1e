#!/usr/bin/env bash
# Installs to a new prefix, moves it, and uses the program and the library from there.
set -euo pipefail
build_dir=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$2/sim/api/example" "$work"
cd "$work"

cmake --install "$build_dir" --prefix "$work/first" >/dev/null
mv first prefix
libdir=$(dirname "$(find "$work/prefix" -name libaffray.so)")

prefix/bin/affray init >/dev/null
prefix/bin/affray run scenario.yaml --set fights=400 --set foes.bandits.count=9 --json >run.json
wins=$(grep -o '"win_rate": {"value": [0-9.]*' run.json)
expected=$(LC_ALL=C printf '%.4f' "${wins##* }")
prefix/bin/affray check prefix/share/affray/examples/showcase.yaml >/dev/null

# The library may have been built with sanitizers.
read -ra flags <<<"$(sed -n 's/^CMAKE_C_FLAGS:STRING=//p' "$build_dir/CMakeCache.txt")"
compiler=$(sed -n 's/^CMAKE_C_COMPILER:[A-Z]*=//p' "$build_dir/CMakeCache.txt")

cmake -S example -B with-cmake -DCMAKE_PREFIX_PATH="$work/prefix" -DCMAKE_C_COMPILER="$compiler" \
    -DCMAKE_C_FLAGS="${flags[*]}" >/dev/null
cmake --build with-cmake >/dev/null

read -ra found <<<"$(PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs affray)"
"$compiler" -std=c99 -Wall -Wextra -Wpedantic -Werror "${flags[@]}" example/win_rates.c "${found[@]}" \
    -Wl,-rpath,"$libdir" -o with-pkg-config

for program in with-cmake/win_rates ./with-pkg-config; do
    printed=$("$program" scenario.yaml fights=400 foes.bandits.count=9)
    [[ $printed == "$expected "* ]] || { echo "$program printed $printed, and the program $expected" && exit 1; }
done

if nm -D --defined-only "$libdir/libaffray.so" | grep ' T ' | grep -v ' affray_'; then
    echo "The library shows symbols that affray.h does not declare."
    exit 1
fi
