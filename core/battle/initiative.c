/* The order of turns. */
#include "core/battle/rules.h"

enum { TIE_BITS = 48 };

/* The roll, above random bits that break ties. */
static ALWAYS_INLINE int64_t initiative_key(Fight *f, Creature *c) {
    uint64_t draw = pcg_below(&c->dice, (uint64_t)20 << TIE_BITS);
    int natural = rigged(f, by(c), "initiative", 1 + (int)(draw >> TIE_BITS));
    int total = natural + c->kind->initiative;
    SAY(f, "%s: %d %+d = %d", c->kind->hero ? name_of(f, c) : c->kind->name, natural, c->kind->initiative,
        total);
    /* The slot makes keys distinct, which the ranking needs. */
    uint64_t tie = (draw & set_below(TIE_BITS) & ~(uint64_t)(MAX_CREATURES - 1)) | c->slot;
    return total * ((int64_t)1 << TIE_BITS) + (int64_t)tie;
}

/* Each hero rolls, and so does the first monster of each entry, for all of them. */
void roll_initiative(Fight *f) {
    HEADING(f, "Initiative");
    int64_t keys[MAX_CREATURES];
    int64_t sizes[MAX_CREATURES];
    int rolls = 0;
    EACH_CREATURE(f, c, f->field.roll_initiative) {
        keys[rolls] = initiative_key(f, c);
        sizes[rolls++] = c->kind->hero ? 1 : c->kind->count.constant;
    }
    /* Counting who is faster has no branch to mispredict, as a sort would. */
    Creature *c = f->field.creatures;
    for (int i = 0; i < rolls; i++) {
        int64_t place = 0;
        for (int j = 0; j < rolls; j++) place += sizes[j] & -(int64_t)(keys[j] > keys[i]);
        for (const Creature *end = c + sizes[i]; c < end; c++, place++) {
            f->order[place] = c;
            c->place = (uint8_t)place;
        }
    }
    f->now.in_order = set_below(f->field.count);
}

/* The places of the first listed and of the fastest other. */
Set ambushers(Fight *f) {
    Side side = f->battle->ambush == AMBUSH_BY_PARTY ? PARTY : FOES;
    HEADING(f, "Ambush by the %s", SIDE_NAMES[side]);
    Set standing = f->field.side[side] & f->field.standing;
    Set others = 0;
    EACH_CREATURE(f, c, standing & (standing - 1)) others |= set_of(c->place);
    return set_of(first_of(f, standing)->place) | (others & -others);
}
