# Builds configs/library/ into the program, as generated/library.inc.
if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/library/*.yaml)
  set(arrays "")
  set(entries "")
  foreach(file IN LISTS files)
    string(MD5 array ${file})
    file(READ ${FOLDER}/${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char FILE_${array}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${file}\", (const char *)FILE_${array}},\n")
  endforeach()
  file(WRITE ${OUTPUT} "${arrays}static const BuiltinFile FILES[] = {\n${entries}};\n")
  return()
endif()

file(GLOB_RECURSE library_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/configs/library/*.yaml)
set(library_source ${PROJECT_BINARY_DIR}/generated/library.inc)
add_custom_command(
  OUTPUT ${library_source}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/configs -DOUTPUT=${library_source}
          -P ${CMAKE_CURRENT_LIST_FILE}
  DEPENDS ${library_files} ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Embedding the library"
  VERBATIM)
target_sources(affray_scenario PRIVATE ${library_source})

find_package(Threads REQUIRED)
target_link_libraries(affray_scenario PUBLIC Threads::Threads)
