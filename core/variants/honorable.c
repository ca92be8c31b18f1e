#include "core/battle/rules.h"

/* For a creature that is at or below its line, and not dead. */
void fall(Fight *f, Creature *c) {
    if (f->field.fallen & c->bit) return;
    f->field.fallen |= c->bit;
    f->field.busy |= c->bit;
    f->counts[FALLS]++;
    NOTE(f, "%s falls, and is out of the fight", name_of(f, c));
}

bool commits_foul(Fight *f, Creature *self) {
    Set fallen_enemies = f->field.fallen & f->field.side[!self->side];
    if (!fallen_enemies || !is_standing(f, self)) return false;
    Pcg temptation = pcg_open(f->now.round_key, key_with(self->stream_label, STREAM_OF_FOULS));
    if (!roll_chance(f, (Roller){&temptation, self}, "foul", self->kind->foul_rate)) return false;
    SAY(f, "%s attacks the fallen %s, and forfeits the fight", name_of(f, self),
        name_of(f, first_of(f, fallen_enemies)));
    end_by(f, self->side == PARTY ? FORFEITED : FOES_FORFEITED);
    return true;
}

/* A fallen healer tends only the fallen. Dropped mooks are past healing. */
Set within_healing_reach(const Fight *f, const Creature *healer, Set side) {
    const Field *field = &f->field;
    Set reach = field->fallen & healer->bit ? side & field->fallen : side & ~field->dead;
    if (f->battle->honorable.mercy) reach |= field->fallen;
    EACH_SLOT(slot, reach & field->fallen)
        if (field->creatures[slot].kind->mook) reach &= ~set_of((int)slot);
    return reach;
}
