/* Facts about what a creature is, what stock abilities it has, and whom its attacks are for. */
#include "sim/import/translate/facts/interpreter.h"

#include <stdlib.h>

static void add_property(Interpreter *in, const char *key, const char *subject, const char *value) {
    *ARENA_PUSH(in->arena, in->reading->properties, in->reading->property_count) =
        (Property){key, subject, value};
}

HANDLER(on_property) { add_property(in, key, *value ? value : take(&in->type), NULL); }
HANDLER(on_resisted) { add_property(in, "resist", *value ? value : take(&in->type), NULL); }
HANDLER(on_excepted) { add_property(in, "resist", take(&in->type), "none"); }

HANDLER(on_resist) {
    for (; in->resisted_start < in->reading->property_count; in->resisted_start++) {
        Property *property = &in->reading->properties[in->resisted_start];
        if (!property->value) property->value = value;
    }
}

HANDLER(on_fear_below) {
    add_property(in, "fear", arena_format(in->arena, "%ld", strtol(value, NULL, 10) - 1), NULL);
}

/* An exception that `resist` cannot make, as a guard. */
HANDLER(on_unresisted) {
    Property *property = in->reading->properties;
    in->is_open |= in->reading->property_count < 1;
    if (!in->is_open) property->when = both(in->arena, property->when, or_phrase(in, value));
}

HANDLER(on_resisted_while) {
    const char *when = take(&in->reading->terms.when);
    for (int i = 0; i < in->reading->property_count; i++) in->reading->properties[i].when = when;
}

HANDLER(on_stock) {
    in->stock.name = value;
    *ARENA_PUSH(in->arena, in->reading->stocks, in->reading->stock_count) = in->stock;
    in->stock = (Stock){0};
}

HANDLER(on_only) { in->reading->only = both(in->arena, in->reading->only, or_phrase(in, value)); }
HANDLER(on_targets) { in->reading->targets = value; }
HANDLER(on_times) { in->reading->times = value; }
HANDLER(on_pick) { in->reading->pick = value; }
HANDLER(on_limits) { in->reading->limits = value; }

const FactHandler PROPERTY_FACTS[] = {
    {"immune/vulnerable_to/fear/escalator/strength/mook_hp", on_property},
    {"resisted", on_resisted},
    {"excepted", on_excepted},
    {"resist", on_resist},
    {"fear_below", on_fear_below},
    {"unresisted", on_unresisted},
    {"resisted_while", on_resisted_while},
    {"stock", on_stock},
    {"only", on_only},
    {"targets", on_targets},
    {"times", on_times},
    {"pick", on_pick},
    {"limits", on_limits},
    {0},
};
