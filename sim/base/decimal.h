/* Doubles as decimals that read back exactly, several times faster than printf. */
#pragma once

#include "sim/base/text.h"

/* Adds "0.25", "3" or "1e-09". The number must be finite. */
void text_add_decimal(Text *text, double number);
