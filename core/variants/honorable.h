/* Honorable combat: a fight to the fall. Each creature's line is in its Kind. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool on, rejoin, mercy;
} HonorableRules;
