#include "sim/import/translate/stock.h"

#include <string.h>

/* $1 and so on stand for the arguments, in the order of english/stock_rules.c. Traits on one event fire in
 * the order written. */
static const struct {
    const char *name, *yaml;
} STOCKS[] = {
    {"dire feature",
     "statuses:\n"
     "  armor plated: {modify: {ac: +2, pd: +1}}\n"
     "  spiky: {traits: {spikes: {when: is hit and melee, to: attacker, damage: 2*level}}}\n"
     "  given to carnage:\n"
     "    traits:\n"
     "      carnage:\n"
     "        when: misses\n"
     "        first_of: [{when: is staggered, extra_damage: 2*level}, {extra_damage: level}]\n"
     "  poisonous:\n"
     "    traits:\n"
     "      venom: {when: hits and basic attack, ongoing: 5*tier, type: poison}\n"
     "  regenerating: {traits: {knits: {when: starts turn and escalation even, heal: 3*level}}}\n"
     "  furious:\n"
     "    traits:\n"
     "      fury: {when: is staggered, modify: {attack: +2, damage: +4}}\n"
     "      toll of fury: {when: ends turn and is staggered, to: self, damage: 2d6}\n"
     "traits:\n"
     "  dire feature:\n"
     "    when: battle starts\n"
     "    to: self\n"
     "    until: end of battle\n"
     "    one_of: [{condition: armor plated}, {condition: spiky}, {condition: given to carnage},\n"
     "      {condition: poisonous}, {condition: regenerating}, {condition: furious}]\n"},
    {"regeneration", "counters: {regenerations: {start: $2, max: $2}, seared: {max: 1}, regenerated: {max: "
                     "1, resets: turn}}\n"
                     "traits:\n"
                     "  regeneration:\n"
                     "    {when: starts turn and is hurt and seared 0, uses: spend 1 regenerations, set: "
                     "{regenerated: 1}, heal: $1}\n"
                     "  searing fades: {when: starts turn and seared 1, set: {seared: 0}}\n"},
    {"free regeneration",
     "traits: {whole again: {when: starts turn and regenerated 1 and is not hurt, add: {regenerations: 1}}}"},
    {"seared", "traits: {seared: {when: is hit and $1, set: {seared: 1}, add: {regenerations: -1}}}"},
    {"repair", "counters: {repaired: {max: 1}}\n"
               "traits:\n"
               "  repair: {when: would take damage and natural $1 or less, set: {repaired: 1}, heal: $2}\n"
               "  repair when unhurt:\n"
               "    when: is attacked and natural $1 or less\n"
               "    first_of: [{when: repaired 1, set: {repaired: 0}}, {heal: $2}]\n"},
    {"second wind", "traits:\n"
                    "  second wind:\n"
                    "    when: goes down\n"
                    "    uses: 1 per battle\n"
                    "    all_of: [{heal: $1}, {modify: {cannot: heal}, until: end of battle}]\n"},
    {"grace", "counters: {graces: {max: 4}}\n"
              "traits:\n"
              "  grace:\n"
              "    when: starts turn\n"
              "    first_of:\n"
              "      - {when: graces 0 and chance escalation in $1, add: {graces: 1}, act: true}\n"
              "      - {when: graces 1 and chance escalation in $2, add: {graces: 1}, act: true}\n"
              "      - {when: graces 2 and chance escalation in $3, add: {graces: 1}, act: true}\n"
              "      - {when: graces 3 and chance escalation in $4, add: {graces: 1}, act: true}\n"
              "      - {when: graces 4 and chance escalation in $5, act: true}\n"},
    {"form", "statuses: {transformed: {about: In its other form.}}\n"
             "traits:\n"
             "  transformation:\n"
             "    when: starts turn and is not transformed and chance escalation in $1\n"
             "    condition: transformed\n"
             "    until: end of battle\n"},
    {"clinging",
     "traits:\n"
     "  clings: {when: engaged enemy starts turn, condition: $1, until: end of battle, while_engaged: true}\n"
     "  clings as it closes: {when: engages, condition: $1, until: end of battle, while_engaged: true}\n"
     "  clings to comers:\n"
     "    {when: enemy engages and attacker is me, condition: $1, until: end of battle, while_engaged: "
     "true}\n"},
    {"stalling", "counters: {stalling: {max: 1}}\n"
                 "traits:\n"
                 "  stalls: {when: escalation rises and stalling 1, add: {escalation: -1}}\n"
                 "  stalls no more: {when: round starts and stalling 1, set: {stalling: 0}}\n"},
    {"counter-spell",
     "traits:\n"
     "  counters a lesser spell:\n"
     "    {when: is attacked and spell or close and attacker level level-1 or less and is not "
     "staggered and passes save, negate: attack}\n"
     "  counters a lesser spell when staggered:\n"
     "    {when: is attacked and spell or close and attacker level level-1 or less and is staggered "
     "and passes hard save, negate: attack}\n"
     "  counters a greater spell:\n"
     "    {when: is attacked and spell or close and attacker level level or more and is not "
     "staggered and passes hard save, negate: attack}\n"},
    {"unbroken", "counters: {running: {max: 2}, lapsed: {max: 1}}\n"
                 "traits:\n"
                 "  keeps it up: {when: attacks and natural 1-20 and using $1, set: {running: 2}}\n"
                 "  lets it lapse: {when: ends turn and running 1, set: {lapsed: 1}}\n"
                 "  must keep it up: {when: ends turn and running 2, set: {running: 1}}\n"},
    {"shedding", "traits:\n"
                 "  sheds:\n"
                 "    when: starts turn and not hp $1 or less\n"
                 "    to: self\n"
                 "    first_of:\n"
                 "      - {when: is taking ongoing damage, remove: ongoing, damage: $1}\n"
                 "      - {when: is confused, remove: confused, damage: $1}\n"
                 "      - {when: is weakened, remove: weakened, damage: $1}\n"
                 "      - {when: is dazed, remove: dazed, damage: $1}\n"
                 "      - {when: is hampered, remove: hampered, damage: $1}\n"
                 "      - {when: is stuck, remove: stuck, damage: $1}\n"
                 "      - {when: is vulnerable, remove: vulnerable, damage: $1}\n"},
    {"struck by",
     "statuses: {struck by $1: {about: The attack has hit it.}}\n"
     "traits: {remembers $1: {when: hits and using $1, to: target, condition: struck by $1, until: $2}}\n"},
    {"attacked", "statuses: {attacked before: {about: It has been attacked in this battle.}}\n"
                 "traits:\n"
                 "  remembers its targets: {when: attacks and natural 1-20, to: target, condition: attacked "
                 "before, until: end of battle}\n"},
    {"shaken off", "statuses: {once $1: {about: It has saved against being $1.}}\n"
                   "traits:\n"
                   "  remembers the save: {when: enemy makes save and save against $1, condition: once $1, "
                   "until: end of battle}\n"},
    {"set up", "statuses: {set up: {about: It has been hit in this turn.}}\n"
               "traits:\n"
               "  follows through: {when: using $2 and target is set up, modify: {attack: $1}}\n"
               "  lets up: {when: ends turn, to: all enemies, remove: set up}\n"},
    {"set up twice",
     "statuses: {noted: {about: It has been hit.}, set up twice: {about: It has been hit again.}}\n"
     "traits:\n"
     "  sets up twice: {when: hits and using $1 and target is noted, condition: set up twice, until: end of "
     "battle}\n"
     "  notes a hit: {when: hits and using $1 and my turn, to: target, condition: noted, until: end of "
     "battle}\n"
     "  follows through twice: {when: using $2 and target is set up twice, modify: {attack: $3/2}}\n"
     "  forgets its hits: {when: ends turn, to: all enemies, remove: [noted, set up twice]}\n"},
    /* As it changes the blow, the second ends the status before the attack's triggers give it afresh. */
    {"follow-up", "statuses: {poised: {about: Its next such attack has an edge.}, exposed: {about: An "
                  "attacker is poised over it.}}\n"
                  "traits:\n"
                  "  follows up: {when: using $1 and is poised and target is exposed, modify: {attack: $2}}\n"
                  "  has followed up:\n"
                  "    when: attacks and natural 1-20 and using $1 and is poised and target is exposed\n"
                  "    all_of: [{when: hit, extra_damage: $2}, {remove: poised}]\n"},
    {"extra attacks", "counters: {extra_attacks: {}}\n"
                      "traits:\n"
                      "  counts its attacks: {when: starts turn, set: {extra_attacks: escalation}}\n"
                      "  counts afresh: {when: ends turn, set: {extra_attacks: escalation}}\n"},
};

static const Node *filled_in(Arena *arena, const char *yaml, const Stock *stock) {
    Text text = {0};
    for (const char *at = yaml; *at; at++) {
        if (*at == '$')
            text_add(&text, stock->arguments[*++at - '1']);
        else
            text_add_char(&text, *at);
    }
    Problems problems = {0};
    const Node *parts = node_parse(arena, text.chars, text.length, stock->name, &problems);
    problems_free(&problems);
    text_free(&text);
    return parts;
}

static void add_missing(Arena *arena, Node *map, const Node *more) {
    if (!more) return;
    EACH_CHILD(child, more)
        if (!node_get(map, child->folded_key)) node_append(arena, map, child);
}

static void add_trait(Draft *draft, const Node *trait, const char *when, bool is_nastier) {
    Arena *arena = draft->arena;
    Node *record = node_map(arena);
    node_put_text(arena, record, "when", both(arena, node_get(trait, "when")->text, when));
    add_missing(arena, record, trait);
    draft_put_record(draft, draft->traits, trait->key, record, is_nastier);
}

void add_stocks(Draft *draft, const Reading *reading, const char *when, bool is_nastier) {
    EACH_ITEM(Stock, stock, reading->stocks, reading->stock_count) {
        int index = 0;
        while (strcmp(STOCKS[index].name, stock->name) != 0) index++;
        const Node *parts = filled_in(draft->arena, STOCKS[index].yaml, stock);
        add_missing(draft->arena, draft->counters, node_get(parts, "counters"));
        add_missing(draft->arena, draft->statuses, node_get(parts, "statuses"));
        const Node *traits = node_get(parts, "traits");
        EACH_CHILD(trait, traits) add_trait(draft, trait, when, is_nastier);
    }
}
