#include "tests/support/program.h"

#include "sim/cli/layout.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define PROGRAM BUILD_DIR "/affray"

/* Criterion gives each test a process of its own. */
static Arena arena;
static const char *root;

Arena *test_arena(void) { return &arena; }

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static void remove_root(void) { (void)nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

/* What the program prints is kept beside its working directory, out of its sight. */
static const char *root_folder(void) {
    if (root) return root;
    const char *parent = getenv("TMPDIR");
    root = mkdtemp(arena_format(&arena, "%s/affray-test-XXXXXX", parent ? parent : "/tmp"));
    cr_assert(root, "cannot make a scratch folder");
    cr_assert_eq(atexit(remove_root), 0);
    cr_assert_eq(mkdir(arena_format(&arena, "%s/work", root), 0700), 0);
    return root;
}

const char *scratch_path(const char *name) {
    return name[0] == '/' ? name : arena_format(&arena, "%s/work/%s", root_folder(), name);
}

void scratch_write_bytes(const char *name, const void *bytes, size_t length) {
    const char *path = scratch_path(name);
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        (void)mkdir(arena_text(&arena, path, (size_t)(slash - path)), 0700);
    FILE *file = fopen(path, "wb");
    cr_assert(file, "cannot write %s", path);
    cr_assert_eq(fwrite(bytes, 1, length, file), length);
    cr_assert_eq(fclose(file), 0);
}

void scratch_write(const char *name, const char *text) { scratch_write_bytes(name, text, strlen(text)); }

bool scratch_exists(const char *name) { return access(scratch_path(name), F_OK) == 0; }

const char *scratch_read(const char *name, size_t *length) {
    FILE *file = fopen(scratch_path(name), "rb");
    cr_assert(file, "cannot read %s", name);
    struct stat status = {0};
    cr_assert_eq(fstat(fileno(file), &status), 0);
    char *bytes = ARENA_NEW(&arena, char, status.st_size + 1);
    size_t count = fread(bytes, 1, (size_t)status.st_size, file);
    cr_assert_eq(fclose(file), 0);
    if (length) *length = count;
    return bytes;
}

bool scratch_files_equal(const char *a, const char *b) {
    size_t a_length = 0;
    size_t b_length = 0;
    const char *a_bytes = scratch_read(a, &a_length);
    const char *b_bytes = scratch_read(b, &b_length);
    return a_length == b_length && memcmp(a_bytes, b_bytes, a_length) == 0;
}

static const char *capture_path(pid_t process, int stream) {
    return arena_format(&arena, "%s/%d.%d", root_folder(), (int)process, stream);
}

static void redirect(int stream, const char *path, int flags) {
    int file = open(path, flags | O_CLOEXEC, 0600);
    if (file < 0 || dup2(file, stream) < 0) _exit(127);
}

static pid_t start(const char *const *words) {
    const char *folder = scratch_path("");
    cr_assert_eq(setenv("AFFRAY", PROGRAM, 1), 0);
    pid_t process = fork();
    cr_assert_geq(process, 0);
    if (process) return process;
    redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
    redirect(STDOUT_FILENO, capture_path(getpid(), STDOUT_FILENO), O_WRONLY | O_CREAT | O_TRUNC);
    redirect(STDERR_FILENO, capture_path(getpid(), STDERR_FILENO), O_WRONLY | O_CREAT | O_TRUNC);
    /* A test suite that was started in the background ignores Ctrl-C, and would pass that on. */
    (void)signal(SIGINT, SIG_DFL);
    if (chdir(folder) == 0) execv(words[0], (char *const *)words);
    _exit(127);
}

pid_t program_start(const char *const *arguments) {
    int count = 0;
    while (arguments[count]) count++;
    const char **words = ARENA_NEW(&arena, const char *, count + 2);
    words[0] = PROGRAM;
    for (int i = 0; i < count; i++) words[i + 1] = arguments[i];
    return start(words);
}

static const char *captured(pid_t process, int stream) {
    const char *path = capture_path(process, stream);
    return scratch_exists(path) ? scratch_read(path, NULL) : "";
}

Outcome program_wait(pid_t process) {
    int status = 0;
    cr_assert_eq(waitpid(process, &status, 0), process);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     captured(process, STDOUT_FILENO), captured(process, STDERR_FILENO)};
}

Outcome program_run(const char *const *arguments) { return program_wait(program_start(arguments)); }

Outcome shell_run(const char *line) {
    return program_wait(start((const char *const[]){"/bin/sh", "-c", line, NULL}));
}

Outcome outcome_ok(Outcome outcome) {
    cr_assert_eq(outcome.status, 0, "exit %d: %s", outcome.status, outcome.err);
    return outcome;
}

void expect_contains(const char *text, const char *words) {
    cr_expect(strstr(text, words), "expected `%s` in:\n%.4000s", words, text);
}

void expect_fits_page(const char *text) {
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        const char *line = arena_text(&arena, text, length);
        cr_expect_leq(display_width(line), PAGE_WIDTH, "too wide: %s", line);
    }
}

void expect_failure(Outcome outcome, int status, const char *words) {
    cr_expect_eq(outcome.status, status, "exit %d, not %d: %s", outcome.status, status, outcome.err);
    expect_contains(outcome.err, words);
}

const Node *json_find(const Node *node, const char *path) {
    while (node && *path) {
        size_t length = strcspn(path, "/");
        const char *step = arena_text(&arena, path, length);
        const Node *found = NULL;
        for (int i = 0; i < node->count && !found; i++)
            if (node->kind == NODE_LIST ? strtol(step, NULL, 10) == i : !strcmp(node->children[i]->key, step))
                found = node->children[i];
        node = found;
        path += length + (path[length] == '/');
    }
    return node;
}

const Node *json_at(const Node *node, const char *path) {
    const Node *found = json_find(node, path);
    cr_assert(found, "the JSON has no %s", path);
    return found;
}

const char *json_text_at(const Node *node, const char *path) {
    const Node *found = json_at(node, path);
    cr_assert_eq(found->kind, NODE_SCALAR, "%s is not a single value", path);
    return found->text;
}

double json_number_at(const Node *node, const char *path) {
    const char *text = json_text_at(node, path);
    if (!*text || !strcmp(text, "null")) return NAN;
    char *end = NULL;
    double number = strtod(text, &end);
    cr_assert_eq(*end, '\0', "%s is `%s`, not a number", path, text);
    return number;
}
