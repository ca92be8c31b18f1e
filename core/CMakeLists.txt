affray_list_files(games ${CMAKE_CURRENT_SOURCE_DIR}/games)

file(GLOB sources CONFIGURE_DEPENDS *.c battle/*.c variants/*.c games/*.c)
add_library(affray_core STATIC ${sources})
