#include "sim/import/translate/states.h"

void add_status(Draft *draft, const char *name, const Node *traits) {
    Node *status = node_map(draft->arena);
    node_put(draft->arena, status, "traits", traits);
    put_once(draft, draft->statuses, name, status);
}

Effect read_state(Draft *draft, Words words) {
    Arena *arena = draft->arena;
    int until = words_find(words, "until");
    Reading reading;
    if (until < 1 || !draft_read(draft, "state_change", words_between(words, 0, until), &reading))
        return (Effect){0};
    const char *name = words.items[until - 1].text;
    if (draft->names.status && !same(draft->names.status, name)) return (Effect){0};

    Node *endings = node_map(arena);
    Effect removal = {"remove", name, .to = "self"};
    for (Words rest = words_between(words, until + 1, words.count); rest.count;) {
        int next = words_find(rest, "until");
        if (next >= 0 && !words_have_at(rest, next - 1, "or")) return (Effect){0};
        if (!draft_read(draft, "ending", words_between(rest, 0, next < 0 ? rest.count : next - 1), &reading))
            return (Effect){0};
        const char *when = both(arena, reading.terms.event, reading.terms.when);
        node_put(arena, endings, key_apart(arena, endings, "ends", ' '),
                 record_of(arena, when, NULL, (Effects){&removal, 1}, NULL));
        rest = words_between(rest, next < 0 ? rest.count : next + 1, rest.count);
    }
    if (!endings->count) return (Effect){0};
    if (!draft->names.status) add_status(draft, name, endings);
    draft->names.status = name;
    return (Effect){"condition", name, .until = "end of battle", .to = "self"};
}

bool add_mark(Draft *draft, const char *name, const char *about) {
    Node *status = node_map(draft->arena);
    node_put_text(draft->arena, status, "about", about);
    return put_once(draft, draft->statuses, name, status);
}

const char *name_among(Arena *arena, const char *name, Effects before) {
    int part = 1;
    EACH_ITEM(Effect, effect, before.items, before.count) part += effect->carries != NULL;
    return part > 1 ? arena_format(arena, "%s part %d", name, part) : name;
}

Effect status_bearing(const Draft *draft, const Attack *within, Effects before, Effect effect) {
    Arena *arena = draft->arena;
    Effect *carried = ARENA_NEW(arena, Effect, 1);
    *carried = (Effect){effect.key,          effect.value, effect.stat,
                        .type = effect.type, .to = "self", .when = effect.whenever};
    const char *name = within ? arena_format(arena, "under %s", within->key) : "afflicted";
    name = name_among(arena, name, before);
    return (Effect){"condition",           key_apart(arena, draft->statuses, name, ' '),
                    .until = effect.until, .to = effect.to,
                    .when = effect.when,   .only = effect.only,
                    .carries = carried};
}

void add_bearing_status(Draft *draft, const Effect *giving) {
    Arena *arena = draft->arena;
    Effect carried = *giving->carries;
    Node *traits = node_map(arena);
    node_put(arena, traits, giving->value, record_of(arena, NULL, NULL, (Effects){&carried, 1}, NULL));
    add_status(draft, giving->value, traits);
}
