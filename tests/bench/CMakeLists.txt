# cmake --build build --target bench
add_executable(bench_baseline EXCLUDE_FROM_ALL baseline.c)
set_target_properties(bench_baseline PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(bench_baseline PRIVATE -O2)

add_executable(bench_ratios EXCLUDE_FROM_ALL ratios.c)
target_link_libraries(bench_ratios PRIVATE affray_run)
target_compile_definitions(bench_ratios PRIVATE BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
  PROGRAM="$<TARGET_FILE:affray>" BASELINE="$<TARGET_FILE:bench_baseline>"
  OUTPUT="${CMAKE_CURRENT_BINARY_DIR}/bench.h5")
add_dependencies(bench_ratios affray bench_baseline)

add_custom_target(bench COMMAND bench_ratios USES_TERMINAL)
