#include "core/game.h"

#include <stdarg.h>
#include <stdio.h>

extern const Game battle_game;
#define ENTRY(name) extern const Game name##_game;
#include "games.inc"
#undef ENTRY

const Game *const GAMES[] = {
    &battle_game,
#define ENTRY(name) &name##_game,
#include "games.inc"
#undef ENTRY
    NULL,
};

void observer_tell(const Observer *observer, NoteKind kind, const char *format, ...) {
    if (!observer || !observer->hear) return;
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    observer->hear(observer->user, kind, text);
}
