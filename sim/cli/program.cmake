add_executable(affray cli/main.c)
target_link_libraries(affray PRIVATE affray_cli)
set_target_properties(affray PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
