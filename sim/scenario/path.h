/* Dotted paths, such as `party.*.level`, and values to put at them. */
#pragma once

#include "core/setting.h"
#include "sim/scenario/node.h"

typedef struct {
    const char *text;
    Place place;
    const char *const *parts, *const *folded;
    int count;
    bool wild; /* some part is `*` */
} Path;

typedef struct {
    const Path *path;
    const Node *value;
} Assignment;

typedef struct {
    Assignment *items;
    int count;
} Assignments;

/* NULL, with problems, if it is no path. */
const Path *path_parse(Arena *arena, const char *text, Place place, Problems *problems);

/* Splits PATH=VALUE as typed after `flag`. With `several`, the value is a list: A,B,C. */
bool assignment_parse(Arena *arena, const char *text, const char *flag, bool several, Assignment *assignment,
                      Problems *problems);

/* Adds each PATH: VALUE of a map. */
void assignments_read(Arena *arena, const Node *map, Assignments *assignments, Problems *problems);

static inline bool path_part_is_wild(const char *part) { return part[0] == '*' && !part[1]; }
bool path_ends_in_use(const Path *path);
bool paths_equal(const Path *a, const Path *b);

/* Whether setting one of them could change what the other set. */
bool paths_overlap(const Path *a, const Path *b);

/* The setting that the tables have at a path, whatever a tree holds; with a wildcard, the first. */
bool path_setting(const Path *path, const Table *table, Setting *setting);
