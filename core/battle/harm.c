/* Damage, and going down: falling, dying and death. */
#include "core/battle/rules.h"

static bool is_dropped_mook(const Fight *f, const Creature *c) { return c->kind->mook && !is_standing(f, c); }

/* Its place in the order passes on only while it times somebody's effects. */
static ALWAYS_INLINE void leave_the_order(Fight *f, Creature *c) {
    c->active_count = 0;
    c->upkeep = 0;
    if (!c->times) f->now.in_order &= ~set_of(c->place);
}

static ALWAYS_INLINE void die(Fight *f, Creature *victim) {
    NOTE(f, "%s dies", name_of(f, victim));
    f->field.dead |= victim->bit;
    f->field.dying &= ~victim->bit;
    f->field.fallen &= ~victim->bit;
    f->entries[victim->entry][ENTRY_DEATHS]++;
}

/* For a monster that heals itself as it goes down. */
void cheat_death(Fight *f, Creature *c) {
    if (!is_dead(f, c) || c->kind->mook || c->kind->hero) return;
    f->field.dead &= ~c->bit;
    f->entries[c->entry][ENTRY_DEATHS]--;
    if (f->battle->honorable.on) fall(f, c);
}

static OUT_OF_LINE void react_to_drop(Fight *f, Creature *victim, Creature *cause, Blow *blow) {
    happens(f, EVENT_GOES_DOWN, victim, cause, blow);
    if (cause->side != victim->side) happens(f, EVENT_DROPS_TARGET, cause, victim, blow);
}

static ALWAYS_INLINE void stop_standing(Fight *f, Creature *victim, Creature *cause, Blow *blow) {
    Field *field = &f->field;
    field->standing &= ~victim->bit;
    f->entries[victim->entry][ENTRY_DOWNS]++;
    f->counts[HERO_DOWNS] += (field->members & victim->bit) != 0;
    if (RARELY(field->gripped)) release_grips(f);
    if (RARELY(victim->kind->big)) note_big_kill(f, victim);
    look_for_the_end(f);
    if (RARELY((field->watched[EVENT_GOES_DOWN] & victim->bit) |
               (field->watched[EVENT_DROPS_TARGET] & cause->bit)))
        react_to_drop(f, victim, cause, blow);
    /* Only now, so that what it does as it goes down can reach those that it was engaged with. */
    if (USUALLY(!is_standing(f, victim))) victim->engaged = 0;
}

static ALWAYS_INLINE bool is_fatal(const Fight *f, const Creature *victim) {
    const Kind *kind = victim->kind;
    if (kind->mook) return !f->battle->honorable.on;
    return kind->hero ? 2 * (int64_t)hp_of(victim) <= -kind->max_hp : hp_of(victim) <= 0;
}

/* For a creature that is at or below its line. */
static ALWAYS_INLINE void succumb(Fight *f, Creature *victim, bool fatal, Creature *cause, Blow *blow) {
    if (fatal) {
        die(f, victim);
    } else {
        if (f->battle->honorable.on) fall(f, victim);
        if (hp_of(victim) <= 0 && !victim->kind->mook) {
            if (!(f->field.dying & victim->bit)) NOTE(f, "%s is dying", name_of(f, victim));
            f->field.dying |= victim->bit;
        }
    }
    if (USUALLY(is_standing(f, victim))) stop_standing(f, victim, cause, blow);
    if (is_dead(f, victim) || victim->kind->mook) leave_the_order(f, victim);
}

static OUT_OF_LINE void go_down(Fight *f, Creature *victim, Creature *cause, Blow *blow) {
    succumb(f, victim, is_fatal(f, victim), cause, blow);
}

void leave_the_battle(Fight *f, Creature *c) {
    NOTE(f, "%s has fled", name_of(f, c));
    separate(f, c, c->engaged);
    f->field.standing &= ~c->bit;
    f->field.dead |= c->bit;
    f->field.fled |= c->bit;
    c->margin = 0; /* as with anyone else who is out of the fight */
    leave_the_order(f, c);
    look_for_the_end(f);
}

void kill_outright(Fight *f, Creature *victim, Creature *cause) {
    if (is_dead(f, victim) || is_dropped_mook(f, victim)) return;
    victim->margin = min_of(victim->margin, -victim->kind->line);
    succumb(f, victim, !victim->kind->mook || is_fatal(f, victim), cause, NULL);
}

/* Each full share of damage drops a mook, first the one struck and then the last listed. The rest all count
 * as wounded by what is left over. */
static void wound_mob(Fight *f, Creature *struck, Creature *cause, Blow *blow) {
    int32_t full = full_margin(struck);
    int32_t wounds = full - struck->margin;
    Set mob = mob_of(struck) & f->field.standing;
    EACH_CREATURE(f, mook, mob) mook->margin = full - wounds % full;
    Creature *next = struck;
    for (int32_t drops = wounds / full; drops > 0 && mob; drops--) {
        next->margin = 0;
        go_down(f, next, cause, blow);
        mob &= f->field.standing;
        if (mob) next = &f->field.creatures[set_last(mob)];
    }
}

static ALWAYS_INLINE void credit(Fight *f, const Creature *cause, int32_t amount) {
    f->entries[cause->entry][ENTRY_DAMAGE_DEALT] += amount;
}

static ALWAYS_INLINE void lose_hp(Fight *f, Creature *victim, int32_t amount, DamageType type) {
    victim->margin -= amount;
    victim->damage_taken += amount;
    if (!OBSERVED || !amount) return;
    const char *type_name = type == UNTYPED ? "" : DAMAGE_TYPE_NAMES[type];
    const char *space = type == UNTYPED ? "" : " ";
    if (victim->kind->mook)
        NOTE(f, "the mob of %s takes %d %s%sdamage", victim->kind->name, amount, type_name, space);
    else
        NOTE(f, "%s takes %d %s%sdamage: %d of %d hp%s", name_of(f, victim), amount, type_name, space,
             hp_of(victim), victim->kind->max_hp,
             is_staggered(victim) && victim->margin > 0 ? ", staggered" : "");
}

static OUT_OF_LINE int32_t left_unprevented(Fight *f, Creature *victim, int32_t amount, Creature *cause,
                                            Blow *blow) {
    int32_t outer = f->now.prevented;
    f->now.prevented = 0;
    announce(f, EVENT_WOULD_TAKE_DAMAGE, victim, cause, blow, NULL);
    amount = max_of(0, amount - f->now.prevented);
    f->now.prevented = outer;
    return amount;
}

static OUT_OF_LINE void hurt_with_care(Fight *f, Creature *victim, int32_t amount, DamageType type,
                                       Creature *cause, Blow *blow) {
    if (RARELY(f->field.watched[EVENT_WOULD_TAKE_DAMAGE] & victim->bit & ~f->field.dead) && amount)
        amount = left_unprevented(f, victim, amount, cause, blow);
    if (is_dead(f, victim) || is_dropped_mook(f, victim)) return;
    int32_t absorbed = min_of(amount, victim->temp_hp);
    victim->temp_hp -= absorbed;
    if (absorbed) NOTE(f, "%s loses %d temporary hp", name_of(f, victim), absorbed);
    if (amount == absorbed) return;
    bool was_staggered = is_staggered(victim);
    lose_hp(f, victim, amount - absorbed, type);
    if (!is_army(cause)) credit(f, cause, amount - absorbed);
    if (victim->kind->mook)
        wound_mob(f, victim, cause, blow);
    else if (victim->margin <= 0)
        go_down(f, victim, cause, blow);
    happens(f, EVENT_TAKES_DAMAGE, victim, cause, blow);
    if (!was_staggered && is_staggered(victim) && is_standing(f, victim))
        happens(f, EVENT_BECOMES_STAGGERED, victim, cause, blow);
}

/* `amount` has already been through resistance, and may be 0. */
void hurt(Fight *f, Creature *victim, int32_t amount, DamageType type, Creature *cause, Blow *blow) {
    if (RARELY((f->field.watched_wounds | ~f->field.standing) & victim->bit || is_army(cause))) {
        hurt_with_care(f, victim, amount, type, cause, blow);
        return;
    }
    lose_hp(f, victim, amount, type);
    credit(f, cause, amount);
    if (victim->margin <= 0) go_down(f, victim, cause, blow);
}

/* The same, from one creature on the field to another that stands. Returns false if it was only a
 * subtraction. */
bool wound(Fight *f, Creature *victim, int32_t amount, DamageType type, Creature *cause) {
    if (RARELY(f->field.watched_wounds & victim->bit)) {
        hurt_with_care(f, victim, amount, type, cause, NULL);
        return true;
    }
    lose_hp(f, victim, amount, type);
    credit(f, cause, amount);
    if (USUALLY(victim->margin > 0)) return false;
    go_down(f, victim, cause, NULL);
    return true;
}
