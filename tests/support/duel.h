/* A small scenario for tests of the program. */
#pragma once

/* Writes a duel that party.duelist wins against foes.orc 58% of the time, with more YAML after it. */
void scratch_write_duel(const char *name, const char *more);
