affray_list_files(games ${CMAKE_CURRENT_SOURCE_DIR}/games)

file(GLOB sources CONFIGURE_DEPENDS *.c battle/*.c variants/*.c games/*.c)
add_library(affray_core STATIC ${sources} engines/engines.c engines/portable.c)

# Only this file may use these instructions: engines.c asks the processor before it calls it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  target_sources(affray_core PRIVATE engines/avx2.c)
  set_source_files_properties(engines/avx2.c PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mlzcnt;-mpopcnt")
endif()
