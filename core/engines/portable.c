#include "core/engines/unit.h"

bool play_portably(const void *rules, Trial *trial, int64_t *row) { return play_day(rules, trial, row); }
