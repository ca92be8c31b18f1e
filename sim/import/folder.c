#include "sim/import/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int is_shown(const struct dirent *entry) { return *entry->d_name != '.'; }
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

void paths_gather(Arena *arena, Paths *paths, const char *path) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_shown, by_name);
    if (count < 0) *ARENA_PUSH(arena, paths->items, paths->count) = path;
    for (int i = 0; i < count; i++) {
        const char *inner =
            arena_format(arena, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/", entries[i]->d_name);
        struct stat status;
        if (lstat(inner, &status) == 0 && S_ISDIR(status.st_mode))
            paths_gather(arena, paths, inner);
        else if (stat(inner, &status) != 0 || S_ISREG(status.st_mode))
            *ARENA_PUSH(arena, paths->items, paths->count) = inner;
        free(entries[i]);
    }
    free(entries);
}
