/* What must hold of any bytes that are given to the importer. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Returns how many creatures came of them. Aborts unless a scenario can use each. */
int import_and_use(const char *bytes, size_t length);

int fuzz_import(const uint8_t *bytes, size_t length);
