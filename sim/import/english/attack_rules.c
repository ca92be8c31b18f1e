/* The parts of an attack: whom it targets, and the labels of its riders. */
#include "sim/import/english/grammar.h"

const Rule ATTACK_RULES[] = {
    {"targeting",
     "or <colour> | <repeats> | <targets> [;/, <proviso>] | <proviso> | or <signed> <rest> `partly`"},
    {"repeats",
     "[up to | 1 or] <count> `times $` attack [[,/;] against/vs [a/1] <near> `reaches` enemy/enemies]"},
    {"repeats", "<count> `times $` attack ;/, can target nearby enemies `reaches`"},
    {"repeats",
     "[up to] <count> `targets $` attack [,/;] [each] against/vs [a] different [<near> `reaches`] <victim>"},
    {"proviso", "include [the] +4 grab bonus `includes_grab`"},

    {"targets", "[<how_many>] <qualities> {target/enemy/enemies | creature `anyone`} <narrowing>"},
    {"targets", "each/all/every `targets all` <qualities> {enemy/enemies | creature `anyone`} <narrowing>"},
    {"targets",
     "1 <qualities> enemy/target per point on/of <die> `targets max(1, escalation)` `when escalation 1+`"},
    {"targets", "[a number of] <qualities> enemies/target equal to <die> `targets max(1, escalation)` `when "
                "escalation 1+`"},
    {"how_many", "[up to | 1 or | the] <count> `targets $` | a/an/the"},
    {"qualities", "[<quality> [,] <qualities>]"},
    {"quality", "<near> `reaches` | conscious/different | random `pick random` | engaged `engaged`"},
    {"quality", "grabbed `only is grabbed by me` | `word is` <states> `only`"},
    {"quality", "non `word is not` <state> `only` | closest/nearest `pick nearest`"},
    {"quality", "living `only is not undead and is not construct`"},
    {"quality", "<smaller> `only is $`"},
    {"narrowing", "[<narrower> <narrowing>]"},
    {"narrower", "in a group | in a [rough] line | in the battle | [chosen] at random `pick random`"},
    {"narrower", "[that is/are] {engaged with {a/an/any | 1 or more} <own_name> `only $ engaged 1+` | not "
                 "engaged with a/an/any <own_name> `only $ engaged 0`} `kin $`"},
    {"narrower",
     "[that is/are] engaged with {<me_or_it> | [the] <nickname>} `engaged` | it is engaged with `engaged`"},
    {"narrower", "not engaged with <me_or_it> `only is not engaged with me`"},
    {"narrower",
     "{<me_or_it> is grabbing | <me_or_it> has grabbed | grabbed by <me_or_it>} `only is grabbed by me`"},
    {"narrower",
     "`word is` [that/who is/are] <states> `only` | {with | that/who has/have} <hp_limit> `only`"},
    {"narrower", "with the fewest/lowest hp `pick weakest` | with the most/highest hp `pick strongest`"},
    {"narrower",
     "[that is/are] engaged with {an ally | 1 [or more] of <my> allies} `only is engaged with ally`"},
    /* Everyone is nearby, so these change nothing. */
    {"narrower", "[,] or [a | <count>] far away enemy/enemies [in a group] [at <signed> attack]"},
    {"narrower", "[,] and/plus any/each/all/1 <rest> `partly`"},
    {"narrower", "<smaller> `only is $` than <me_or_it>"},
    {"narrower", "`word is not` that/who is/are not <states> `only`"},
    {"narrower", "[,] [at] <signed> attack if/against [a] far away [enemy/enemies/target]"},
    {"narrower", "or 1/a/an enemy engaged with <me_or_it>"},
    {"narrower", "[that/who has/have been | that/who was/were] `word is` <hit_before> `only`"},
    {"narrower", "with a single <noun>"},

    {"trigger_tag", "special trigger | triggered [action/attack] | trigger"},
    {"grab_remark", "<signed> against/vs [a] grabbed <victim>"},

    /* The damage that opens a hit, when what follows is not understood. */
    {"opening", "[[the] target take] `to target` <figure> [<type>] damage `damage`"},

    {"rider_label",
     "[any/a] <roll> `when $` [roll | attack roll] [( hit or miss )] [<against> | against an enemy] [[,] "
     "<provided>] [( <frequency> ) | , <frequency>] | {<guards> | if [the] target `topic target` `word "
     "target` <is> <states> `when` | `word target is` <states> `when` target} `when hit`"},
    {"rider_label", "on a <roll> `when $` | hit or miss `when hit or miss` | even/odd `word natural $` "
                    "hit/miss `word $` `when`"},
    {"rider_label", "first <roll> `when $` [roll] each/per/this turn/round/battle `uses 1 per $`"},
    {"rider_label", "{both `times 2` [<noun>] attack | all [<number> `times $`] [<noun>] attack} hit `streak "
                    "hit` [the same target/enemy/creature `same_target`]"},
    {"rider_label", "dual `times 2` {hit `streak hit` | miss `streak miss`} | {miss with both attack | both "
                    "attack miss} `streak miss`"},
    {"rider_label", "[hit or miss , `when hit or miss` | `when hit`] [the] attack [also] beat [the target "
                    "'s] ac/pd/md `when beats $`"},
    {"rider_label", "[each | first `only_first`] failed save `saves fails` [<saved>] | [the] target fail "
                    "a/the save `saves fails` [<saved>] | aftereffect `saves makes`"},
    {"rider_label", "hit/miss `verb $` {{that is | with | on} a <roll> `word $` [attack] [roll] | ( <roll> "
                    "`word $` )} `word_verb` `when`"},
    {"rider_label", "second `second` <roll> `when $` [roll] each/per/this turn"},
    {"rider_label", "natural [attack] [roll] <above_score> [( <noun> )]"},
    {"rider_label", "first <roll> `when $` `uses 1 per turn`"},
    {"rider_label", "<roll> `when $` on/with either/any attack [roll]"},
    {"rider_label", "any hit `when hit` <provided>"},
    {"rider_label", "second hit `streak hit` against the same target/enemy `same_target` `uses 1 per turn` "
                    "[in a round/turn | this turn]"},
    {"saved", "against {<condition> `saved $` | the [ongoing] [<damage_type>] damage `saved ongoing`}"},
    {"like_a_rider", "natural/miss/hit/crit/critical/aftereffect [<rest>] | "
                     "first/second/third/fourth/each/every failed <rest>"},
    {"like_a_rider", "{both/all/either attack | [the] target | if/on/when} <rest> | group ability"},

    {"on_hit_by_name", "<provided> , <clauses> | `clause` <greater_hit> `lastly` <provided>"},
    {"on_hit_by_name", "`clause` <greater_hit> `lastly` <against>"},
    {"on_miss_by_name", "<provided> , each <own_name> melee attack that miss that/the target deal `to "
                        "target` half damage `half half`"},
    {"on_roll_by_name",
     "<me> `to self` take <blow> for each creature/enemy/target it target/attack with this attack"},
    {"on_roll_by_name",
     "`clause` `to self` the <crit_range> of the attack expand by <number> `amount $` `crit_on` and [it] "
     "instead deal <greater_blow> `alone` `when hit` on a hit `throughout` <provided>"},
    {"offer", "<actor> can cast/use 1 of the following [close quarter] spell/effect/abilities [as a "
              "free/quick `action $` action] [this turn]"},
    {"other_aim", "<targets> [<provided>]"},
    {"aims_otherwise", "the/this attack {target <targets> instead | instead target <targets>}"},
    {0},
};
