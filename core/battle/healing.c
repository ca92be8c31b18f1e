/* Healing: recoveries, rallies and death saves. */
#include "core/battle/rules.h"

enum { FATAL_DEATH_SAVES = 4, MOST_LACKED = 1000 };

/* Short of the true number of steps, unless that is 0. */
static ALWAYS_INLINE int steps_of_health(const Creature *c) {
    return (int)((int64_t)max_of(c->margin, 0) * HEALTH_STEPS * c->kind->health_step >> 32);
}

Situation need_of_healing(Fight *f, const Creature *self) {
    Situation situation = fact_of(HEALTH_GAUGE, steps_of_health(self));
    if (!(self->kind->minds & facts_of_gauge(FRIENDS_HEALTH_GAUGE))) return situation;
    int worst = HEALTH_STEPS;
    EACH_CREATURE(f, c, (f->field.side[self->side] & ~f->field.dead) | f->field.fallen)
        worst = min_of(worst, steps_of_health(c));
    return situation | fact_of(FRIENDS_HEALTH_GAUGE, worst);
}

static void stand_up(Fight *f, Creature *c) {
    /* Going down left it in its enemies' sets, where only `standing` hid it. */
    for (int slot = 0; slot < f->field.count; slot++) f->field.creatures[slot].engaged &= ~c->bit;
    c->engaged = 0;
    f->field.standing |= c->bit;
    f->field.fallen &= ~c->bit;
    look_for_the_end(f);
    NOTE(f, "%s is back in the fight", name_of(f, c));
}

/* The dying count up from 0. */
void heal(Fight *f, Creature *c, int32_t amount) {
    const Kind *kind = c->kind;
    if (amount <= 0 || is_dead(f, c) || (kind->mook && !is_standing(f, c))) return;
    int32_t from = max_of(hp_of(c), 0);
    int32_t most = cannot(f, c, BAN_HEALING_ABOVE_HALF, NULL) ? max_of(from, kind->max_hp / 2) : kind->max_hp;
    if (cannot(f, c, BAN_HEALING, NULL)) {
        NOTE(f, "%s cannot heal", name_of(f, c));
        return;
    }
    c->margin = min_of(from + amount, most) - kind->line;
    if (kind->mook)
        EACH_CREATURE(f, mook, mob_of(c) & f->field.standing) mook->margin = c->margin;
    f->field.dying &= ~c->bit;
    NOTE(f, "%s heals %d: %d of %d hp", name_of(f, c), hp_of(c) - from, hp_of(c), kind->max_hp);
    bool stays_out = f->field.fallen & c->bit && !f->battle->honorable.rejoin;
    if (!is_standing(f, c) && c->margin > 0 && !stays_out) stand_up(f, c);
}

void heal_as_recovery(Fight *f, Creature *c) {
    heal(f, c, max_of(1, roll_dice(f, by(c), "recovery", &c->kind->recovery)));
}

void spend_recovery(Fight *f, Creature *c) {
    f->counts[RECOVERIES_SPENT] += (f->field.members & c->bit) != 0;
    if (c->recoveries > 0) {
        c->recoveries--;
        NOTE(f, "%s spends a recovery: %d left", name_of(f, c), c->recoveries);
        return;
    }
    if (c->recoveries_lacked < MOST_LACKED) c->recoveries_lacked++;
    refresh_stats(f, c);
    NOTE(f, "%s spends a recovery that it lacks: -%d to attacks and defenses", name_of(f, c),
         c->recoveries_lacked);
}

static bool may_recover(Fight *f, Creature *c) {
    return !cannot(f, c, BAN_RECOVERIES, NULL) && !cannot(f, c, BAN_HEALING, NULL);
}

void use_recovery(Fight *f, Creature *c) {
    if (!may_recover(f, c)) {
        NOTE(f, "%s cannot use a recovery", name_of(f, c));
        return;
    }
    bool lacks_it = c->recoveries == 0;
    spend_recovery(f, c);
    int32_t rolled = roll_dice(f, by(c), "recovery", &c->kind->recovery);
    heal(f, c, max_of(1, lacks_it ? rolled / 2 : rolled));
    if (!f->now.over) happens(f, EVENT_USES_RECOVERY, c, NULL, NULL);
}

/* Returns whether it also acts this turn. */
bool make_death_save(Fight *f, Creature *hero) {
    SAY(f, "%s makes a death save", name_of(f, hero));
    int natural = roll_save(f, hero, "death save", 0, HARD_SAVE);
    if (!(f->field.dying & hero->bit)) return false;
    if (natural) {
        use_recovery(f, hero);
        return natural == 20;
    }
    hero->failed_death_saves++;
    NOTE(f, "that is failure %d of %d", hero->failed_death_saves, FATAL_DEATH_SAVES);
    if (hero->failed_death_saves >= FATAL_DEATH_SAVES) kill_outright(f, hero, hero);
    return false;
}

/* Returns whether that was its standard action. */
bool try_to_rally(Fight *f, Creature *hero) {
    if (hero->recoveries == 0 || !may_recover(f, hero)) return false;
    SAY(f, hero->has_rallied ? "%s tries to rally again" : "%s rallies", name_of(f, hero));
    if (hero->has_rallied && !roll_save(f, hero, "rally save", 0, NORMAL_SAVE)) return false;
    hero->has_rallied = true;
    use_recovery(f, hero);
    happens(f, EVENT_RALLIES, hero, NULL, NULL);
    return true;
}
