/* Facts that are only noted, for a later one to take up. */
#include "sim/import/translate/facts/interpreter.h"

HANDLER(on_amount) { in->amount = value; }
HANDLER(on_scaled) { in->amount = arena_format(in->arena, "%s*(%s)", value, in->amount); }
HANDLER(on_type) { in->type = value; }
HANDLER(on_verb) { in->verb = value; }
HANDLER(on_word) { add_word(in, value); }
HANDLER(on_word_attack) { add_word(in, attack_key(in, value)); }
HANDLER(on_word_type) { add_word(in, take(&in->type)); }
HANDLER(on_word_verb) { add_word(in, word_is(in->verb, "hit") ? "hit" : "miss"); }
HANDLER(on_kin) { in->kin = in->reading->kin = value; }
HANDLER(on_among) { in->among = both(in->arena, in->among, or_phrase(in, value)); }

HANDLER(on_argument) {
    if (in->stock.argument_count == MOST_ARGUMENTS)
        in->is_open = true;
    else
        in->stock.arguments[in->stock.argument_count++] = or_phrase(in, value);
}

HANDLER(on_argument_attack) { on_argument(in, key, attack_key(in, value)); }

const FactHandler NOTE_FACTS[] = {
    {"amount", on_amount},
    {"scaled", on_scaled},
    {"type", on_type},
    {"verb", on_verb},
    {"word", on_word},
    {"word_verb", on_word_verb},
    {"word_attack", on_word_attack},
    {"word_type", on_word_type},
    {"kin", on_kin},
    {"among", on_among},
    {"argument", on_argument},
    {"argument_attack", on_argument_attack},
    {0},
};
