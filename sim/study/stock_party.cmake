# Builds configs/stock-party.yaml into the program, as the bytes in generated/stock_party.inc.
set(stock_party ${PROJECT_SOURCE_DIR}/configs/stock-party.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stock_party})
file(READ ${stock_party} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/stock_party.inc CONTENT "${bytes}\n")
