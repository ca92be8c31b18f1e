#include "sim/scenario/include.h"

#include "sim/scenario/shape.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    dev_t device;
    ino_t inode;
    bool open; /* it is including the file that is being read */
} Visit;

typedef struct {
    Arena *arena;
    Problems *problems;
    Layers layers;
    Visit *visits;
    int visit_count;
    int depth, node_count;
} Includer;

static void include_path(Includer *includer, const char *path, Place blame, bool named);

static const char *beside(Arena *arena, const char *file, const char *name) {
    const char *slash = strrchr(file, '/');
    char *path =
        arena_format(arena, "%.*s%s", slash && *name != '/' ? (int)(slash + 1 - file) : 0, file, name);
    for (char *at = path + strlen(path) - strlen(name); *at; at++)
        if (*at == '\\') *at = '/';
    return path;
}

static void include_named(Includer *includer, const Node *names, const char *file) {
    if (!names || node_is_blank(names)) return;
    names = node_as_list(includer->arena, names);
    EACH_CHILD(name, names)
        if (shape_check(name, &(Setting){.name = "include", .type = SETTING_TEXT}, includer->problems))
            include_path(includer, beside(includer->arena, file, name->text), name->place, true);
}

static void add_layer(Includer *includer, const char *text, size_t length, const char *file) {
    const Node *root = node_parse(includer->arena, text, length, file, includer->problems);
    if (!root) return;
    if (node_is_blank(root) && includer->depth) root = node_hollow(includer->arena, root, NODE_MAP);
    if (root->kind != NODE_MAP) {
        problem(includer->problems, root->place, "%s; `affray init` writes a scenario to start from",
                node_is_blank(root) ? "this file is empty" : "a scenario is made of keys with values");
        return;
    }
    includer->node_count += root->descendants;
    if (includer->node_count > NODE_MAX_COUNT) {
        problem(includer->problems, root->place,
                "there are too many values; the limit is 1,000,000 nodes, with included files");
        return;
    }
    include_named(includer, node_get(root, "include"), file);
    Layers *layers = &includer->layers;
    int count = layers->count;
    *ARENA_PUSH(includer->arena, layers->roots, count) = root;
    *ARENA_PUSH(includer->arena, layers->files, layers->count) = file;
}

static void include_file(Includer *includer, const char *path, Place blame) {
    Text bytes = {0};
    if (node_read_file(path, blame, &bytes, includer->problems))
        add_layer(includer, text_chars(&bytes), bytes.length, path);
    text_free(&bytes);
}

static int is_shown(const struct dirent *entry) { return entry->d_name[0] != '.'; }
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void include_folder(Includer *includer, const char *path, Place blame) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_shown, by_name);
    if (count < 0) problem(includer->problems, blame, "cannot read %s: %s", path, strerror(errno));
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (int i = 0; i < count; i++) {
        include_path(includer, arena_format(includer->arena, "%s%s%s", path, slash, entries[i]->d_name),
                     blame, false);
        free(entries[i]);
    }
    free((void *)entries);
}

static bool is_scenario_name(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot &&
           (strcasecmp(dot, ".yaml") == 0 || strcasecmp(dot, ".yml") == 0 || strcasecmp(dot, ".json") == 0);
}

static const Visit *earlier_visit(const Includer *includer, const struct stat *status) {
    for (int i = 0; i < includer->visit_count; i++)
        if (includer->visits[i].inode == status->st_ino && includer->visits[i].device == status->st_dev)
            return &includer->visits[i];
    return NULL;
}

static int open_visit(Includer *includer, const struct stat *status) {
    *ARENA_PUSH(includer->arena, includer->visits, includer->visit_count) =
        (Visit){status->st_dev, status->st_ino, true};
    return includer->visit_count - 1;
}

/* `named` is false for what was only found in a folder. */
static void include_path(Includer *includer, const char *path, Place blame, bool named) {
    struct stat status;
    if (includer->node_count > NODE_MAX_COUNT) return;
    if (stat(path, &status) != 0) {
        if (named || is_scenario_name(path))
            problem(includer->problems, blame, "cannot read %s: %s", path, strerror(errno));
        return;
    }
    bool is_folder = S_ISDIR(status.st_mode);
    if (!named && !is_folder && !is_scenario_name(path)) return;
    const Visit *earlier = earlier_visit(includer, &status);
    if (earlier) {
        if (earlier->open && named && !is_folder)
            problem(includer->problems, blame, "%s includes itself; take one `include` out of the circle",
                    path);
    } else if (!is_folder && !S_ISREG(status.st_mode)) {
        problem(includer->problems, blame, "%s is neither a file nor a folder", path);
    } else if (includer->depth >= INCLUDE_MAX_DEPTH) {
        problem(includer->problems, blame, "`include` goes too deep here; the limit is 32");
    } else {
        int visit = open_visit(includer, &status);
        includer->depth++;
        (is_folder ? include_folder : include_file)(includer, path, blame);
        includer->depth--;
        includer->visits[visit].open = false;
    }
}

Layers include_layers(Arena *arena, const char *text, size_t length, const char *file, Problems *problems) {
    Includer includer = {arena, problems};
    struct stat status;
    if (stat(file, &status) == 0) open_visit(&includer, &status);
    add_layer(&includer, text, length, arena_text(arena, file, strlen(file)));
    return includer.layers;
}

Layers include_layers_at(Arena *arena, const char *path, Problems *problems) {
    Includer includer = {arena, problems};
    include_path(&includer, arena_text(arena, path, strlen(path)), (Place){0}, true);
    return includer.layers;
}
