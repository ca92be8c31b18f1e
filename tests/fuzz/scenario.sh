#!/usr/bin/env bash
# Fuzzes the scenario reader (YAML, dice, expressions, phrases, sweeps) with libFuzzer, which needs clang.
#   tests/fuzz/scenario.sh [SECONDS]
# The corpus and any findings are left in build-fuzz/. Keep each finding in tests/sim/scenario/test_fuzz.c.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

flags=(-O1 -g "-fsanitize=address,undefined" -fno-sanitize-recover=all)
cmake -S . -B build-fuzz -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug -DAFFRAY_TESTS=OFF \
    -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS="${flags[*]} -fsanitize=fuzzer-no-link"
cmake --build build-fuzz --target affray_run
clang "${flags[@]}" -fsanitize=fuzzer -fopenmp -I. -Dfuzz_scenario=LLVMFuzzerTestOneInput \
    tests/support/fuzz_scenario.c build-fuzz/sim/libaffray_{run,scenario,results,base}.a \
    build-fuzz/core/libaffray_core.a -lyaml -lm -o build-fuzz/scenario

mkdir -p build-fuzz/corpus
cp tests/fuzz/*.yaml tests/cases/*.yaml configs/examples/*.yaml build-fuzz/corpus
# shellcheck disable=SC2016 # the backticks are Markdown's
grep -oh '`[a-z_ ]*`' docs/{settings,abilities,scenarios}.md | tr '`' '"' | grep -v '""' | sort -u >build-fuzz/words
cd build-fuzz
./scenario corpus -dict=words -max_total_time="${1:-300}" -max_len=3000 -timeout=20 -print_final_stats=1
