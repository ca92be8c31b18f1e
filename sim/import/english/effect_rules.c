/* What a clause brings about, and for whom. */
#include "sim/import/english/grammar.h"

const Rule EFFECT_RULES[] = {
    /* A comma keeps the first blow from those that the second is for. */
    {"dealt", "<joined_blows> to <others> `aim` | <blows>"},
    {"joined_blows", "<blow> [and <joined_blows>]"},
    {"blows",
     "<blow> [<and> <blows> | <bonus> `amount $` <type> damage `damage` | + <die_multiple> `extra_damage`]"},
    {"blows", "<figure> <type> `damage` and <blows>"},
    {"blow", "<figure> [<type>] damage `damage` | [<type>] damage equal to {<die_multiple> | "
             "<level_multiple>} `damage`"},
    {"blow", "<ongoing_blow>"},
    {"blow", "{<figure> extra/additional/more | [an] extra/additional <figure> | <bonus> `amount $` [extra]} "
             "[<type>] damage `extra_damage` `adds`"},
    {"blow", "extra [<type>] damage equal to <die_multiple> `extra_damage`"},
    {"blow", "{<number> | <bonus>} `amount $*escalation` [extra] [<type>] damage {per | for each} point "
             "on/of <die> `extra_damage` `adds`"},
    {"blow", "<figure> <type_choice> damage `damage` [( your choice ) | , depending on <whim>]"},
    {"ongoing_blow", "{<figure> ongoing [<type>] | <figure> <type> ongoing | ongoing <figure> [<type>]} "
                     "damage `ongoing` [instead of <number> `replaces $`] [[from <some_colour>] <duration>]"},
    {"ongoing_blow", "<figure> ongoing <type> `ongoing` [<duration>] | ongoing [<type>] damage equal to "
                     "{<die_multiple> | <level_multiple>} `ongoing` [<duration>]"},

    {"subject", "{[the] target | that/the enemy/creature/attacker | that target} `to target` `topic target`"},
    {"subject", "<just_me> `to self` `topic self` | it/they/she/he `to_it` | <group> `to`"},
    {"subject", "that ally `to attacker` `after_an_ally_attacks`"},
    {"others", "{the/that target/attacker/enemy/creature | it} `word target` | itself `word self` | <group>"},
    {"group", "each/all/every {[<near>] enemy/enemies [in the battle] | of its enemies} `word all enemies`"},
    {"group", "[each/all/every] {enemy/enemies engaged with <me_or_it> | engaged enemy/enemies} [( including "
              "the target )] `word engaged enemies`"},
    {"group", "{1/a/an} [random `word random`] [other/different `word other`] [<near>] [conscious] enemy "
              "`word enemy` [of <my> choice | it can see | ( including an unconscious 1 ) `partly`]"},
    {"group", "[up to] <count> `word $` {[random `word random`] [other `word other`] | other random `word "
              "random other`} nearby enemies `word enemies`"},
    {"group", "{each/all [nearby] ally/allies | [each/all of] <my> [nearby] allies} `word allies`"},
    {"group", "{1/a [nearby] ally | 1 of <my> [nearby] allies} `word ally`"},
    {"group", "1 random nearby ally `word random ally`"},
    {"group", "anybody/anyone {engaged with it | it is engaged with} [at the time] `word engaged enemies`"},
    {"group", "1 random nearby ally of the target `word random other enemy`"},
    {"group", "1 of the enemies engaged with <me_or_it> `word engaged enemy`"},
    {"group", "each/all/every [nearby] <own_name> `kin $` `among is $` [mook `among is mook`] [in the "
              "battle] `word my side`"},
    {"group", "{each/all/every `word allies` | 1 random `word random ally` | 1/a `word ally`} [other] "
              "[nearby] <allies_of_a_kind> [in the battle]"},
    {"group", "{1/a [nearby] ally | 1 of <my> [nearby] allies} engaged with {the target | [the] targeted "
              "enemy} `word ally` `among is engaged with target`"},
    {"group", "1/a `word ally` [nearby] <own_name> `kin $` `among is $` ally engaged with the target `among "
              "is engaged with target`"},
    {"group",
     "1/a nearby target/enemy not engaged with <me_or_it> `word enemy` `among is not engaged with me`"},
    {"group", "each/all/every [other] nearby creature [( including allies )] `word creatures`"},
    {"group", "1/a/an [random `word random`] [other `word other`] {engaged enemy | enemy engaged with "
              "<me_or_it>} `word engaged enemy`"},
    {"group", "1/a/an [<near>] enemy `word is` [that is] <states> `among` `word enemy`"},
    {"group", "each/all/every other {enemy/enemies engaged with <me_or_it> | engaged enemy/enemies} `word "
              "other engaged enemies`"},
    {"group", "{another | a different/second} {[<near>] enemy `word other enemy` | enemy engaged with "
              "<me_or_it> `word other engaged enemy`}"},
    {"group",
     "nearby enemies `word all enemies` | {nearby allies | allies near/nearby <me_or_it>} `word allies`"},
    {"group", "[<my>] [nearby] <own_name> `kin $` `among is $` allies `word allies`"},
    {"group", "1/a [nearby] [<lower_level>] mook [ally] `among is mook` `word ally`"},
    {"group", "<count> `word $` random `word random` nearby non <own_name> `kin $` `among is not $` "
              "{creature `word creatures` | enemies `word enemies`}"},
    {"group", "each of <my> [nearby] <allies_of_a_kind> `word allies`"},
    {"group", "1/a/an [nearby] [<lower_level>] [<creature_type> `among is $`] ally [of <me>] `word ally`"},
    {"allies_of_a_kind", "[non mook/leader `among is not $`] {<own_name> `kin $` `among is $` [ally/allies] "
                         "| [humanoid `among is humanoid`] ally/allies}"},

    {"predicates", "[also `adds`] <predicate> [<and> <predicates>]"},
    {"predicate", "take/suffer <blows> [( in addition to double damage for [the/a] crit )]"},
    {"predicate", "is/are/be/become [knocked] <conditions> [as/from <reason> | as/from/by/under "
                  "<some_colour>] [<replacing>] [<duration> [<reminder>]] [<replacing>]"},
    {"predicate", "is/are [also] grabbed `condition grabbed`"},
    {"predicate",
     "[must] {start/begin making | make} last gasp save `condition last gasp` [as it turn to/into <noun>]"},
    {"predicate", "take/gain/get/has/suffer <boosts> [<duration>]"},
    {"predicate", "<adds_die> `amount escalation` `modify attack` <duration>"},
    {"predicate", "[can/must] pop free from/of {the target | 1 enemy [engaged with it]} `pop_free target` "
                  "[as a free action]"},
    {"predicate", "[can] pop free `pop_free true` [from/of <engaged_with>] [as a free action]"},
    {"predicate", "[can] heal/regain <figure> hp/damage `heal` | gain <figure> temporary/temp hp `temp_hp`"},
    {"predicate", "lose {a/1 `drain 1` recovery | <count> `drain $` recoveries}"},
    {"predicate",
     "[can] pop free `pop_free true` [from/of <engaged_with>] and [can] move [away] [as a free action]"},
    {"predicate", "lose its/their/his/her next move action `condition stuck` `until end of its next turn`"},
    {"predicate",
     "can not add/use <die> [to its/their attack [roll]] `amount add escalation` `modify cannot` <duration>"},
    {"predicate", "deal <bonus> `amount +$` damage `modify damage` with its next attack [this battle] that "
                  "hit `until used`"},
    {"predicate", "must roll {an extra 1d20 | 2d20 | twice} for/on its next attack [roll] and use/take the "
                  "lower/worse [roll/result] `amount worst of 2` `modify roll` `until used`"},
    {"predicate", "regenerate <figure> hp `heal` | [can] roll a save against a/an/1 [ongoing | save end] "
                  "effect/condition [that can be ended by a save] `save 1` [as a free action]"},
    {"predicate",
     "gain/get <boosts> and deal <bonus> `amount +$` damage `modify damage` <duration> [<ceiling>]"},
    {"predicate", "take/gain/get/has/suffer <boosts> {<ceiling> <duration> | <duration> <ceiling>}"},
    {"predicate", "<adds_die> `amount escalation` `modify attack`"},
    {"predicate", "<acts_again>"},
    {"predicate", "<cannot> <duration>"},
    {"predicate",
     "move down <count> `amount -$` point in [the] initiative order [, to a minimum of 1] `initiative`"},
    {"predicate", "[will] {flee | run away} `flee true` [the battle | the first chance it/they get] [, "
                  "leaving the rest of its mob to fight on]"},
    {"predicate", "{is pulled next to <me> , who engage it | is pulled into engagement with <me>} `pop_free "
                  "true` `engage true`"},
    {"predicate", "`by_me` [can] {move `verb move` | teleport `verb true`} [as a free action] to engage "
                  "<group> `to` `engage_so` [as a free action]"},
    {"predicate", "take/suffer <boosts> against {<me> `against_me $`} <duration>"},
    {"predicate", "take <blow> {each time | when} it <deed> `whenever` [<duration>]"},
    {"predicate", "gain the escalator ability [( it add <die> to its attack [roll] )] `amount escalation` "
                  "`modify attack` <duration>"},
    {"predicate",
     "is pulled [over] to/toward/towards/beside <me> , who/which engage it `pop_free true` `engage true`"},
    {"predicate", "is/are/become [also] <condition> `condition $` [<reminder>] to [all] attack by/from "
                  "<creature_type> `against $` [creature/enemies] [<duration>]"},
    {"predicate",
     "[can] remove/end/lose all [ongoing] condition [on/affecting it/itself] `remove conditions`"},
    {"predicate", "take <blow> {each time | when/whenever} it fail the/this/that save `follows_save fails`"},
    {"predicate", "[must] roll/make/attempt <a_save> `test` ./; <failing> , <tested> [./; <succeeding> "
                  "`otherwise` , <tested>]"},
    {"predicate", "can not take any action and is helpless `condition helpless` <duration>"},
    {"predicate",
     "must {{roll/make | succeed on/at} <a_save> `test` | `test save` save} or `adds` <predicates>"},
    {"predicate", "is/are pushed/knocked/thrown/hurled/shoved/flung [away/back/aside/backward] {and pop | , "
                  "popping} free `pop_free true` [from/of <engaged_with>]"},
    {"predicate", "{catch fire | burst into flame | start/begin bleeding | is set on fire | is set ablaze} "
                  "{, taking | and take} <blows>"},
    {"predicate", "take/gain/get/has [a] <signed> `amount $` [attack] bonus/penalty [to hit] to/on/with/for "
                  "its/their next attack [roll] [this battle] `modify attack` `until used`"},
    {"predicate", "take/gain/get/has [a] <signed> `amount $` bonus/penalty to/on/with/for its/their next "
                  "save `modify saves` `until used`"},
    {"predicate", "take/gain/get/has/suffer <boosts> <ceiling>"},
    {"predicate", "can not {move | take [a/any] move action} `condition stuck` <duration>"},
    {"predicate", "can {make only | only make} basic attack `condition hampered` <duration>"},
    {"predicate", "{is/are/become afraid | suffer [from] fear} `condition fear` <duration>"},
    {"predicate", "`by_me` [can] heal <group> `to` [for] <figure> [hp] `heal`"},
    {"predicate", "`by_me` [can] move and/to engage <group> `to` `engage move`"},
    {"predicate", "lose <figure> hp `damage`"},
    {"predicate", "[can] make/roll/attempt a disengage check `disengage true` [this turn] [as a free action] "
                  "[this turn] [after the attack]"},
    {"predicate", "[can] cancel/end/remove all [effect and] condition on it/itself `remove conditions` [, "
                  "including ongoing damage `remove ongoing`]"},
    {"predicate", "[can] roll a save against each/all/every [ongoing | save end] effect [on it] `save 20`"},
    {"predicate", "is/are/become [also] vulnerable to `word is attacked and` {<type> `word_type` `word "
                  "damage` [attack/damage] | [<my>] <attack> `word using` `word_attack $` [attack]} `word "
                  "and natural 18+` `crit always` `whenever` <duration>"},
    {"predicate", "gain/get/take a <signed> `amount $` `modify attack` bonus/penalty to melee/ranged/close "
                  "`whenever $` attack <duration>"},
    {"predicate", "take <blow> when an enemy engage it `whenever enemy engages and attacker is me` or "
                  "disengage from it `again` `whenever engaged enemy disengages` [<duration>]"},
    {"predicate", "is/are pushed/knocked/thrown/hurled/shoved/flung {away/back/aside/backward | to 1 side} "
                  "and <conditions> <duration>"},
    {"predicate", "`by_me` {can use <attack> `another_use $` [attack] an additional/extra time | gain an "
                  "additional/extra use of [its] <attack> `another_use $`} [this battle]"},
    {"predicate",
     "`by_me` regain {[the/a] use of [its] | its} <attack> `regain $` [attack] [if it is expended]"},
    {"predicate", "gain/get <boosts> against the/that [same] target <duration> `against_target`"},
    {"predicate", "`by_me` pull the target {into engagement with it | [next] to it/itself and engage it} `to "
                  "target` `pop_free true` `engage true`"},
    {"predicate", "`by_me` [can] {move | move as a free action} to engage that/the enemy/target/attacker `to "
                  "target` `engage move` [as a free action]"},
    {"predicate", "take <blow> each time {it/they} fail to save `follows_save fails`"},
    {"predicate", "feel <some_colour> `afflicted so` ( <save> )"},
    {"predicate", "`by_me` gain a <signed> `argument $` attack bonus against the/that [same] target this "
                  "turn with [its] <attack> `argument_attack $` [attack] `stock set up` `to target` "
                  "`condition set up` `until start of my next turn`"},
    {"predicate", "is/are/become [also] vulnerable `condition vulnerable` to <me> `kin $` `against $` 's "
                  "attack <duration>"},
    {"predicate",
     "`by_me` deal {<bonus> | <count> extra} `amount $` damage `to target` `extra_damage` `next_attack "
     "attacks and natural 1-20` with its next attack [this battle] {, hit or miss | `on_natural 2+ hit`}"},

    {"conditions", "<condition> `condition $` [<reminder>] [to all attack] [<and> <conditions>]"},
    {"replacing", "instead of <condition> `replaces $`"},
    {"engaged_with", "{<me_or_it> | the target} `from_me` | all/each/every [engaged] enemy/enemies [engaged "
                     "with it | it is engaged with]"},
    {"engaged_with", "each/every enemy engaged with it | whoever it is engaged with"},
    {"deed", "{attack | make an attack} `word attacks and natural 1-20 and` {<me> `kin $` `word target is $` "
             "| `word first target`} | make a non basic attack `word attacks and natural 1-20 and first "
             "target and not basic attack`"},
    {"deed",
     "fail a save `word fails save` | start/end `word $ turn` its turn | disengage `word disengages`"},
    {"acts_again", "{[can] take | gain/get} an extra/additional standard action `act true` [that/this turn]"},
    {"failing", "on a failure | if {it/they | the save} fail"},
    {"succeeding", "on a success | if {it/they | the save} succeed"},
    {"tested", "{it/they | the target `to target`} `adds` <predicates> [as {<reason> | <some_colour>}]"},

    {"actor", "<me> | the <nickname> | it/she/he"},
    {"attacks", "`to self` {[move or] make/use/get/gain | follow up with} <which_attack> <manner>"},
    {"attacks", "`to self` {attack again | repeat the attack} `attack this` <manner>"},
    {"which_attack", "[a/an/1/its/his/her/the/another] [second `once_more` | third `once_more` `one_roll` | "
                     "follow up | single `one_roll` | extra/free] <attack> `attack $` [attack]"},
    {"which_attack", "{another | a second `once_more` | an extra/additional} attack `attack this`"},
    {"which_attack", "a/an/1 [final] [basic] attack `attack basic`"},
    {"which_attack",
     "a second `once_more` ( but not a third ) {<attack> `attack $` [attack] | attack `attack this`}"},
    {"which_attack", "{1/an | up to 1} extra/additional/more <attack> `attack $` [attack]"},
    {"which_attack", "2 <attack> `attack $` `again` [attack]"},
    {"which_attack", "an opportunity attack `attack basic` `one_roll`"},
    {"which_attack", "2 more melee attack `attack this` `one_roll` `again` [as a free action] ( but never "
                     "more than 3 total attack per standard action [, even if you roll another <threshold>] "
                     ") `once_more` `subject_uses 1 per turn`"},
    {"manner", "[<adverb> <manner>]"},
    {"adverb", "[,] as a/an {free action | quick/interrupt/standard `action $` action} | this turn | "
               "immediately | ( no more ) `once_more` | before it die | after the attack"},
    {"adverb", "( 1 attack roll ) `one_roll` | ( <frequency> ) | , but ignore this trigger for the second "
               "attack `once_more`"},
    {"adverb", "against {it/them | the/that [same] target/enemy/creature/attacker} `word target` `aim`"},
    {"adverb",
     "against {a different/second | another} [nearby] target/enemy/creature `word other enemy` `aim`"},
    {"adverb", "against a random {[nearby] enemy `word random enemy` | enemy engaged with it `word random "
               "engaged enemy`} `aim`"},
    {"adverb", "against the target or another enemy/creature engaged with it"},
    {"adverb", "( but not a third ) `once_more` | , but not a third `once_more` | without provoking/taking "
               "[an] opportunity attack"},
    {"adverb", "against 1/a/an target/enemy engaged with it `word engaged enemy` `aim` | that turn"},
    {"adverb", "against a random nearby creature `word random creature` `aim`"},
    {"adverb", "just before being engaged"},
    {"adverb", "against a single target/enemy `word enemy` `aim`"},
    {"adverb", "against a/an/1 [<near>] enemy/target `word enemy` `aim`"},
    {"adverb", "against a/an/1 [<near>] `word is` <states> `among` enemy/target `word enemy` `aim`"},
    {"adverb", "before the end of its turn"},
    {"adverb",
     "against a/an/the enemy/creature/target it is grabbing `among is grabbed by me` `word enemy` `aim`"},
    {"adverb", "against a different engaged enemy `word other engaged enemy` `aim`"},
    {"adverb", "as a quick/free `action $` action instead of a standard action"},
    {"adverb", "once during that turn"},
    {"whim", "what <me> has been <noun> [lately] | the <noun>"},
    {"lower_level", "lower level `among level level-1 or less`"},
    {0},
};
