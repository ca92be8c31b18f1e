/* Characters in UTF-8. */
#pragma once

#include "sim/base/text.h"

#include <stdint.h>

/* Reads the character that `bytes` begin with. Returns its length, or 0 if it is not valid. */
int utf8_read(const char *bytes, size_t length, uint32_t *character);
void utf8_write(Text *text, uint32_t character);
