/* Choosing an attack, reaching its targets, and making its swings. */
#include "core/battle/rules.h"

static Creature *first_target(Fight *f, const Targets *targets) {
    return &f->field.creatures[targets->slots[0]];
}

static ALWAYS_INLINE Set candidates_among(Fight *f, const Scene *scene, const Attack *attack, Set among) {
    const Ability *record = &attack->record;
    Set group = USUALLY(record->to.group == TO_DEFAULT) ? enemies_of(f, scene->self)
                                                        : group_of(f, record, scene) & f->field.standing;
    return passing_only(f, record, scene, group & among);
}

static Set candidates_for(Fight *f, const Scene *scene, const Attack *attack) {
    return candidates_among(f, scene, attack, ~(Set)0);
}

static OUT_OF_LINE bool aim_with_conditions(Fight *f, Creature *self, const Attack *attack, Set candidates,
                                            Targets *targets) {
    const Ability *record = &attack->record;
    if (!candidates) return false;
    if (attack->range == MELEE && !is_army(self)) {
        bool charges = record->uses.actions & MOVE;
        if (charges || !engaged_with(f, self)) {
            Pick pick = record->to.pick == PICK_AS_USUAL ? self->pick : record->to.pick;
            const Creature *met =
                charges ? charge(f, self, pick, candidates) : close_with(f, self, pick, candidates);
            return met && met->bit & candidates && aim_at(targets, met);
        }
        candidates &= self->engaged;
    }
    pick_for(f, record, self, candidates, targets);
    return targets->count > 0;
}

static ALWAYS_INLINE bool aim(Fight *f, Creature *self, const Attack *attack, Set candidates,
                              Targets *targets) {
    if (!attack->aims_as_usual) return aim_with_conditions(f, self, attack, candidates, targets);
    if (attack->range != MELEE)
        return candidates && aim_at(targets, pick_one(f, self, self->pick, candidates));
    const Creature *target = close_with(f, self, self->pick, candidates);
    return target && target->bit & candidates && aim_at(targets, target);
}

/* For a later swing of its own turn. A shooter that cannot get away picks among those engaged with it. */
bool take_aim(Fight *f, Creature *self, const Attack *attack, Targets *targets) {
    bool shoots = attack_is_shot(attack);
    if (shoots && engaged_with(f, self)) try_to_disengage(f, self);
    if (f->now.over || !can_act(f, self) || (shoots && has(self, GRABBED))) return false;
    Scene scene = scene_of(self);
    Set candidates = candidates_for(f, &scene, attack);
    bool has_charged = attack->range == MELEE && attack->record.uses.actions & MOVE;
    if ((shoots || has_charged) && engaged_with(f, self)) {
        pick_for(f, &attack->record, self, candidates & self->engaged, targets);
        return targets->count > 0;
    }
    return aim(f, self, attack, candidates, targets);
}

static OUT_OF_LINE void use_always(Fight *f, Creature *self, const Attack *attack, Creature *target) {
    Scene scene = {.self = self, .owner = self, .target = target, .attacker = self};
    for (int i = 0; i < attack->always.count; i++)
        if (!is_ruled_out(f, attack->always.items[i], self, NULL))
            use_ability(f, attack->always.items[i], &scene);
}

void roll_once(Fight *f, Swing swing, Creature *target) {
    Targets targets;
    aim_at(&targets, target);
    swing_at(f, &swing, &targets);
    if (swing.attack->always.count) use_always(f, swing.attacker, swing.attack, target);
}

/* Returns whether it can still shoot. */
static bool suffer_for_shooting(Fight *f, Creature *self, const Attack *attack, const Targets *targets) {
    Set spared = attack->range == RANGED ? set_of_targets(targets) : 0;
    draw_opportunity_attacks(f, self, engaged_with(f, self) & ~spared);
    if (can_act(f, self) && !f->now.over) return true;
    NOTE(f, "the shot is lost");
    return false;
}

/* Returns whether the attack goes ahead, perhaps at other targets. */
static bool goes_on_after_stunt(Fight *f, Creature *self, const Attack *attack, Targets *targets) {
    if (!perform_stunt(f, self, first_target(f, targets)) || f->now.over || !can_act(f, self)) return false;
    return is_standing(f, first_target(f, targets)) || take_aim(f, self, attack, targets);
}

static OUT_OF_LINE void make_swings(Fight *f, Swing *swing, Targets *targets) {
    Creature *self = swing->attacker;
    const Attack *attack = swing->attack;
    Creature *first = first_target(f, targets);
    swing->whole_action &= attack_swings_once(attack);
    int swings = roll_dice(f, by(self), "times", &attack->times);
    bool has_swung = false;
    do {
        if (attack_is_shot(attack) && engaged_with(f, self) && !suffer_for_shooting(f, self, attack, targets))
            break;
        has_swung |= can_act(f, self);
        swing_at(f, swing, targets);
    } while (--swings > 0 && take_aim(f, self, attack, targets));
    if (attack->always.count && has_swung) use_always(f, self, attack, first);
}

static ALWAYS_INLINE bool shoots_from_melee(const Fight *f, const Creature *self, const Attack *attack) {
    return engaged_with(f, self) & -(Set)attack_is_shot(attack);
}

static ALWAYS_INLINE void make_attack(Fight *f, const Scene *scene, const Attack *attack, Targets *targets) {
    if (!pay(f, &attack->record, scene)) return;
    Swing swing = {.attacker = scene->self, .attack = attack};
    swing.whole_action = (targets->count == 1) & (attack->record.uses.actions & STANDARD);
    if (USUALLY(attack->is_simple & !shoots_from_melee(f, scene->self, attack)))
        swing_at(f, &swing, targets);
    else
        make_swings(f, &swing, targets);
}

/* One that stays where it is need not ask `only` of the enemies out of its reach. */
static ALWAYS_INLINE Set candidates_in_turn(Fight *f, const Scene *scene, const Attack *attack) {
    if (attack->unconditional) return enemies_of(f, scene->self);
    if (!is_ready(f, &attack->record, scene)) return 0;
    Set engaged = engaged_with(f, scene->self);
    bool stays =
        (engaged != 0) & (attack->range == MELEE) & attack->aims_as_usual & !attack->record.rolls_to_hold;
    return candidates_among(f, scene, attack, stays ? engaged : ~(Set)0);
}

/* The first usable attack with which it can reach a target; else a shot from within melee; else NULL. */
static ALWAYS_INLINE const Attack *choose_and_aim(Fight *f, const Scene *scene, Situation situation,
                                                  Abilities attacks, Targets *targets) {
    Creature *self = scene->self;
    const Attack *point_blank = NULL;
    for (int i = 0; i < attacks.count; i++) {
        if (is_ruled_out_in(f, attacks.items[i], self, situation)) continue;
        const Attack *attack = attacks.items[i]->attack;
        Set candidates = candidates_in_turn(f, scene, attack);
        if (!candidates) continue;
        if (RARELY(shoots_from_melee(f, self, attack))) {
            try_to_disengage(f, self);
            if (f->now.over || !can_act(f, self)) return NULL;
            candidates &= f->field.standing;
            if (engaged_with(f, self)) {
                if (!point_blank && candidates & self->engaged) point_blank = attack;
                situation = situation_of(f, self);
                continue;
            }
        }
        if (USUALLY(aim(f, self, attack, candidates, targets))) return attack;
        if (f->now.over || !can_act(f, self)) return NULL;
        situation = situation_of(f, self);
    }
    if (point_blank && take_aim(f, self, point_blank, targets)) return point_blank;
    return NULL;
}

void take_attack_action(Fight *f, Creature *self, Situation situation) {
    Scene scene = scene_of(self);
    Targets targets;
    const Attack *attack = choose_and_aim(f, &scene, situation, attacks_open_to(self), &targets);
    if (RARELY(!attack)) {
        if (can_act(f, self) && !f->now.over) SAY(f, "%s has no attack that it can make", name_of(f, self));
        return;
    }
    if (tries_a_stunt(f, self) && !goes_on_after_stunt(f, self, attack, &targets)) return;
    make_attack(f, &scene, attack, &targets);
}

void stunt_and_attack(Fight *f, Creature *self, const Attack *routine, Creature *target) {
    Targets targets;
    aim_at(&targets, target);
    if (goes_on_after_stunt(f, self, routine, &targets))
        strike_once(f, self, routine, first_target(f, &targets));
}

/* The first of these that it can make, with no stunt. Returns whether there was one. */
bool attack_with_any(Fight *f, Creature *self, Abilities attacks) {
    Targets targets;
    Scene scene = scene_of(self);
    const Attack *attack = choose_and_aim(f, &scene, situation_of(f, self), attacks, &targets);
    if (attack) make_attack(f, &scene, attack, &targets);
    return attack;
}

void attack_an_ally(Fight *f, Creature *self) {
    const Attack *attack = self->kind->basic;
    SAY(f, "%s is confused", name_of(f, self));
    int swings = attack ? roll_dice(f, by(self), "times", &attack->times) : 0;
    for (int i = 0; i < swings && can_act(f, self) && allies_of(f, self) && !f->now.over; i++)
        roll_once(f, (Swing){.attacker = self, .attack = attack},
                  roll_creature(f, by(self), "target", allies_of(f, self)));
}

/* Whom an attack made in reaction, or granted by an effect, could reach; empty if it cannot be made. */
Set free_attack_candidates(Fight *f, const Scene *scene, const Attack *attack, Set named) {
    const Creature *self = scene->self;
    bool last_act = scene->going_down && !is_disabled(self);
    if (!attack || !(can_act(f, self) || last_act) || has(self, CONFUSED)) return 0;
    if (has(self, HAMPERED) && attack != self->kind->basic) return 0;
    if (has(self, GRABBED) && attack_is_shot(attack)) return 0;
    Set candidates = named ? passing_only(f, &attack->record, scene, named & f->field.standing)
                           : candidates_for(f, scene, attack);
    if (attack->range != MELEE || is_army(self)) return candidates;
    if (engaged_with(f, self)) return candidates & self->engaged;
    return can_move(f, self) && !last_act ? candidates & enemies_of(f, self) : 0;
}

void make_free_attack(Fight *f, const Scene *scene, const Attack *attack, Set named,
                      const Ability *granted_by) {
    Creature *self = scene->self;
    Set candidates = free_attack_candidates(f, scene, attack, named);
    Targets targets;
    if (!candidates) return;
    if (named && (attack->range != MELEE || engaged_with(f, self)))
        pick_several(f, self, PICK_FIRST, candidates, MAX_CREATURES, &targets);
    else if (!aim_with_conditions(f, self, attack, candidates, &targets))
        return;
    swing_at(
        f,
        &(Swing){.attacker = self, .attack = attack, .granted_by = granted_by, .last_act = scene->going_down},
        &targets);
    if (attack->always.count) use_always(f, self, attack, first_target(f, &targets));
}
