/* The same rules, compiled without an observer once for each instruction set. All give the same bits. */
#pragma once

#include "core/game.h"

typedef struct {
    const char *name;
    bool (*runs_here)(void);
    bool (*play)(const void *rules, Trial *trial, int64_t *row);
} Engine;

/* The fastest first. The last runs anywhere. */
extern const Engine ENGINES[];
extern const int ENGINE_COUNT;

const Engine *fastest_engine(void);

bool play_portably(const void *rules, Trial *trial, int64_t *row);
bool play_with_avx2(const void *rules, Trial *trial, int64_t *row);
