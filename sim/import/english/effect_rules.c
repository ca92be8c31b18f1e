/* What an attack, a rider or an event brings about. */
#include "sim/import/english/grammar.h"

const Rule EFFECT_RULES[] = {
    {"rider", "[<frequency> ,] [<provided> ,] [in addition ,] <clauses> [( <frequency> )]"},
    {"rider", "{damage and effect | the effect} depend on the [natural] roll"},
    {"rider",
     "`as_above` as above [,] {and/plus <clauses> | but `to target` `above_until` {<save> | <duration>}}"},
    {"rider", "if both [<nickname>] hit [during the same turn] `streak hit` , <clauses>"},

    {"clauses", "<clause> [<more_clauses> | [,] from/as/released <colour> | <aside>]"},
    {"more_clauses", "{<and> | ; | [,/;] [and] then} {<clauses> | if `henceforth` <guards> , <clauses>}"},
    {"clause", "`clause` <statement> [`lastly` {<provided> | `of_this_target` <against>}]"},

    /* With no verb, "10 damage, and 5 damage to each enemy" leaves the 10 to the target. */
    {"statement",
     "[also `adds`] `to target` {<blow> [and <ongoing_blow> `partly`] to <others> `aim` | <blows>}"},
    {"statement", "[also `adds`] deal `to target` <dealt>"},
    {"statement", "[[the] target take] `to target` half damage `half half`"},
    {"statement", "<subject> [each] `adds` <predicates>"},
    {"statement", "[as a free action ,] [<actor>] [can] [then] <attacks>"},
    {"statement", "{<me> | the/this attack | it `is_me`} [can] [also `adds`] deal/do/inflict `to target` "
                  "<dealt> [anyway]"},
    {"statement", "{<me> | the/this attack} deal/do double damage `to self` `deal double`"},
    {"statement", "{<me> | it `is_me`} [can] [also] grab the target `to target` `condition grabbed`"},
    {"statement", "<me> pop the target {free | off [of] it} `to target` `pop_free true`"},
    {"statement", "both <me> and the target take `adds` `to target` <blow> `to self` `again`"},
    {"statement", "{the target and <me> | <me> and the target} each/both take `adds` `to target` <blow> `to "
                  "self` `again`"},
    {"statement",
     "the target and 1 other nearby enemy [each] take `adds` `to target` <blow> `to other enemy` `again`"},
    {"statement", "`to self` {<die> increase | increase <die>} by <number> `escalation $` [( cumulative )]"},
    {"statement", "`to self` {<die> decrease | decrease/reduce <die>} by <number> `escalation -$`"},
    {"statement", "`to self` <my> <crit_range> <widens> <duration>"},
    /* "20 damage, or 30 damage against a staggered target" */
    {"more_clauses", ",/; or `clause` <greater_blow> `lastly` {<against> | <provided>}"},
    {"more_clauses", "( [or] `clause` <greater_blow> `lastly` {<against> | <provided>} ) [<more_clauses>]"},
    {"more_clauses", "[,] and `apart` `to target` <bonus> `amount $` damage `extra_damage` <for_each_ally>"},
    {"greater_blow", "`to target` <figure> [[<type>] damage] `damage_instead`"},
    {"statement", "<greater_hit>"},
    {"statement", "[also] deal `to target` `adds` <blow> to the target and [to] <group> `to` `again`"},
    {"statement", "{<me> | the/this attack} [also] deal `to target` `adds` <blow> to the target and [to] "
                  "<group> `to` `again`"},
    {"statement", "`to target` <blow> to the target and [to] <group> `to` `again`"},
    {"statement", "`to target` add <die> to the damage `amount escalation` `extra_damage`"},
    {"statement", "[<actor>] [can] make/use [a/an/its] <attack> `ready $` [attack] <next_turn>"},
    {"statement", "<me> regain the use of [its] <attack> `regain $` [attack] [if it is expended] [and can "
                  "use it during its next turn]"},
    {"statement",
     "`to self` <me> gain a second standard action this turn [, but not a third] `attack basic` `once_more`"},
    {"statement", "<foreword> , <statement> `until_said`"},
    {"statement", "`to self` {<me> | it} can cancel/end/remove all [effect and] condition on it/itself "
                  "`remove conditions` [, including ongoing damage `remove ongoing`]"},
    {"statement", "<me> [also] <afflicts> the target <duration>"},
    {"statement", "<my> <some_colour> deal `to target` <blows> to <others> `aim`"},
    {"statement", "`to target` <conditions> <duration>"},
    {"statement", "<me> leave the target `to target` <conditions> <duration>"},
    {"statement", "deal `to self` <blow> to <me>"},
    {"statement", "[<actor>] can grab the target `to target` `condition grabbed`"},
    {"statement", "{<me> | the <noun>} engulf the target `to target` `condition grabbed` ( function like a "
                  "grab [,/; see below] )"},
    {"statement",
     "`to target` {the target | it} is/are <conditions> while engaged with <me> `while_engaged`"},
    {"statement", "{<group> `to` | any <own_name> `kin $` `among is $` `to allies` `among is engaged with "
                  "target` engaged with the target} can {make a/an [basic] [melee] attack [against it] | "
                  "attack it} `attack basic` as a/an free/interrupt action"},
    {"statement", "[as a free action ,] <actor> can move ( or choose not to move ) and <attacks>"},
    {"statement", "`to self` {the/this attack | it} {is | become} a critical hit [instead] `crit always`"},
    {"statement",
     "until the end of its next turn , `to target` the target is affected by <my> fear aura even if it has "
     "more than <number> hp `condition fear` `while_engaged` `until end of its next turn`"},
    {"statement", "`to target` {the target | it} is/are <conditions> while {it is | they are} engaged with "
                  "<me> `while_engaged` `until end of battle`"},
    {"afflicts", "`to target` {daze `condition dazed` | stun `condition stunned` | weaken `condition "
                 "weakened` | hamper `condition hampered` | confuse `condition confused`}"},
    {"foreword", "until [the] end/start `verb $ of its next turn` of its next turn"},
    {"foreword", "until [the] end/start `verb $ of my next turn` of <me> 's next turn | until [the] end of "
                 "[the] battle `verb end of battle`"},
    {"next_turn", "[as a standard action] during/on its next turn [as a standard action]"},
    {"greater_hit",
     "{the/this attack | <me>} {deal <greater_blow> instead | instead deal <greater_blow>} [on a hit]"},
    {"greater_hit",
     "{the/this attack | <me>} [instead] deal `to target` <bonus> `amount $` damage `extra_damage` on a hit"},

    /* A comma keeps the first blow from those that the second is for. */
    {"dealt", "<joined_blows> to <others> `aim` | <blows>"},
    {"joined_blows", "<blow> [and <joined_blows>]"},
    {"blows",
     "<blow> [<and> <blows> | <bonus> `amount $` <type> damage `damage` | + <die_multiple> `extra_damage`]"},
    {"blows", "<figure> <type> `damage` and <blows>"},
    {"blow", "<figure> [<type>] damage `damage` | [<type>] damage equal to {<die_multiple> | "
             "<level_multiple>} `damage`"},
    {"blow", "<ongoing_blow>"},
    {"ongoing_blow", "{<figure> ongoing [<type>] | <figure> <type> ongoing | ongoing <figure> [<type>]} "
                     "damage `ongoing` [instead of <number> `replaces $`] [<duration>]"},
    {"blow", "{<figure> extra/additional/more | [an] extra/additional <figure> | <bonus> `amount $` [extra]} "
             "[<type>] damage `extra_damage` `adds`"},
    {"blow", "extra [<type>] damage equal to <die_multiple> `extra_damage`"},

    {"subject", "{[the] target | that/the enemy/creature/attacker | that target} `to target` `topic target`"},
    {"subject", "<me> `to self` `topic self` | it/they/she/he `to_it` | <group> `to`"},
    {"others", "{the/that target/attacker/enemy/creature | it} `word target` | itself `word self` | <group>"},
    {"group", "each/all/every {[<near>] enemy/enemies [in the battle] | of its enemies} `word all enemies`"},
    {"group", "[each/all/every] {enemy/enemies engaged with <me_or_it> | engaged enemy/enemies} `word "
              "engaged enemies`"},
    {"group", "{1/a/an} [random `word random`] [other/different `word other`] [<near>] [conscious] enemy "
              "`word enemy` [of <my> choice | it can see]"},
    {"group", "[up to] <count> `word $` {[random `word random`] [other `word other`] | other random `word "
              "random other`} nearby enemies `word enemies`"},
    {"group", "{each/all [nearby] ally/allies | [each/all of] <my> [nearby] allies} `word allies`"},
    {"group", "{1/a [nearby] ally | 1 of <my> [nearby] allies} `word ally`"},
    {"group", "1 random nearby ally `word random ally`"},
    {"group", "anybody/anyone {engaged with it | it is engaged with} `word engaged enemies`"},
    {"group", "1 random nearby ally of the target `word random other enemy`"},
    {"group",
     "{1 of the enemies | 1/a/an [random `word random`] enemy} engaged with <me_or_it> `word engaged enemy`"},
    {"group", "{each/all/every `word allies` | 1 random `word random ally` | 1/a `word ally`} [other] "
              "[nearby] <allies_of_a_kind> [in the battle]"},
    {"group", "{1/a [nearby] ally | 1 of <my> [nearby] allies} engaged with {the target | [the] targeted "
              "enemy} `word ally` `among is engaged with target`"},
    {"group", "1/a `word ally` [nearby] <own_name> `kin $` `among is $` ally engaged with the target `among "
              "is engaged with target`"},
    {"group",
     "1/a nearby target/enemy not engaged with <me_or_it> `word enemy` `among is not engaged with me`"},

    {"predicates", "[also `adds`] <predicate> [<and> <predicates>]"},
    {"predicate", "take/suffer <blows> [( in addition to double damage for [the/a] crit )]"},
    {"predicate", "is/are/be/become [knocked] <conditions> [as/from/by/under <some_colour>] [<replacing>] "
                  "[<duration> [<reminder>]] [<replacing>]"},
    {"predicate", "is/are [also] grabbed `condition grabbed`"},
    {"predicate",
     "[must] {start/begin making | make} last gasp save `condition last gasp` [as it turn to/into <noun>]"},
    {"predicate", "take/gain/get/has/suffer <boosts> [<duration>]"},
    {"predicate", "<adds_die> `amount escalation` `modify attack` <duration>"},
    {"predicate",
     "[can] pop free from/of {the target | 1 enemy [engaged with it]} `pop_free target` [as a free action]"},
    {"predicate", "[can] pop free `pop_free true` [from/of <engaged_with>] [as a free action]"},
    {"predicate", "heal/regain <figure> hp/damage `heal` | gain <figure> temporary/temp hp `temp_hp`"},
    {"predicate", "lose {a/1 `drain 1` recovery | <count> `drain $` recoveries}"},
    {"predicate",
     "[can] pop free `pop_free true` [from/of <engaged_with>] and [can] move [away] [as a free action]"},
    {"predicate", "lose its/their/his/her next move action `condition stuck` `until end of its next turn`"},
    {"predicate",
     "can not add/use <die> [to its/their attack [roll]] `amount -escalation` `modify attack` <duration>"},
    {"predicate", "deal <bonus> `amount +$` damage `modify damage` with its next attack [this battle] that "
                  "hit `until used`"},
    {"predicate", "must roll {an extra 1d20 | 2d20 | twice} for/on its next attack [roll] and use/take the "
                  "lower/worse [roll/result] `amount worst of 2` `modify roll` `until used`"},
    {"predicate", "regenerate <figure> hp `heal` | [can] roll a save against a/an/1 [ongoing | save end] "
                  "effect/condition [that can be ended by a save] `save 1`"},
    {"predicate",
     "gain/get <boosts> and deal <bonus> `amount +$` damage `modify damage` <duration> [<ceiling>]"},
    {"predicate", "take/gain/get/has/suffer <boosts> {<ceiling> <duration> | <duration> <ceiling>}"},
    {"predicate", "<adds_die> `amount escalation` `modify attack`"},
    {"conditions", "<condition> `condition $` [<reminder>] [to all attack] [<and> <conditions>]"},
    {"replacing", "instead of <condition> `replaces $`"},
    {"engaged_with", "<me_or_it> | the target | all/each/every [engaged] enemy/enemies [engaged with it | it "
                     "is engaged with]"},

    {"actor", "<me> | the <nickname> | it/she/he"},
    {"attacks", "`to self` {make/use/get/gain | follow up with} <which_attack> <manner>"},
    {"which_attack", "[a/an/1/its/his/her/the/another] [second `once_more` | single `one_roll` | extra/free] "
                     "<attack> `attack $` [attack]"},
    {"which_attack", "{another | a second `once_more` | an extra/additional} attack `attack this`"},
    {"which_attack", "a/an/1 [final] [basic] attack `attack basic`"},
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
    {"adverb", "( but not a third ) `once_more` | , but not a third `once_more` | without provoking [an] "
               "opportunity attack"},
    {"adverb", "against 1/a/an target/enemy engaged with it `word engaged enemy` `aim` | that turn"},
    {"allies_of_a_kind", "[non mook/leader `among is not $`] {<own_name> `kin $` `among is $` [ally/allies] "
                         "| [humanoid `among is humanoid`] ally/allies}"},
    {"predicate", "<acts_again>"},
    {"acts_again",
     "{[can] take | gain/get} an extra/additional standard action `to self` `act true` [that/this turn]"},
    {"group", "each/all/every [other] nearby creature [( including allies )] `word creatures`"},
    {"adverb", "against a random nearby creature `word random creature` `aim`"},
    {"statement", "`to self` reroll the attack `attack this` `one_roll` `once_more` `in_its_place` against a "
                  "random nearby {creature `word random creature` | enemy `word random enemy`} `aim`"},
    {"statement", "<my> <some_colour> take over and <statement>"},

    /* Moving, and what cannot be done. */
    {"predicate", "<cannot> <duration>"},
    {"predicate",
     "move down <count> `amount -$` point in [the] initiative order [, to a minimum of 1] `initiative`"},
    {"predicate", "[will] {flee | run away} `flee true` [the battle | the first chance it/they get] [, "
                  "leaving the rest of its mob to fight on]"},
    {"predicate", "{is pulled next to <me> , who engage it | is pulled into engagement with <me>} `pop_free "
                  "true` `engage true`"},
    {"predicate", "[can] {move `verb move` | teleport `verb true`} [as a free action] to engage <group> `to` "
                  "`engage_so` [as a free action]"},
    {"predicate", "take/suffer <boosts> against {<me> `against_me $`} <duration>"},
    {"predicate", "take <blow> {each time | when} it <deed> `whenever` [<duration>]"},
    {"deed", "{attack | make an attack} `word attacks` [<me> `kin $` `word and target is $`] | make a non "
             "basic attack `word attacks and not basic attack`"},
    {"deed",
     "fail a save `word fails save` | start/end `word $ turn` its turn | disengage `word disengages`"},
    {"statement", "the closest/nearest target hit `to target` <predicates> `subject_uses 1 per turn`"},
    {"statement", "[<actor>] [can] <attacks> , then it take `clause` `to self` `adds` <blow>"},

    {"statement", "`to self` roll/make {a/an | 1} {second `once_more` | third/fourth/fifth `once_more` "
                  "`one_roll` | extra/additional} <attack> `attack $` [attack] <manner>"},
    {"which_attack",
     "a second `once_more` ( but not a third ) {<attack> `attack $` [attack] | attack `attack this`}"},
    {"which_attack", "{1/an | up to 1} extra/additional/more <attack> `attack $` [attack]"},
    {"predicate", "gain the escalator ability [( it add <die> to its attack [roll] )] `amount escalation` "
                  "`modify attack` <duration>"},
    {"predicate",
     "is pulled [over] to/toward/towards/beside <me> , who/which engage it `pop_free true` `engage true`"},
    {"predicate", "is/are/become [also] <condition> `condition $` [<reminder>] to [all] attack by/from "
                  "<creature_type> `against $` [creature/enemies] [<duration>]"},
    {"predicate", "[can] heal/regain <figure> hp/damage `heal`"},
    {"predicate",
     "[can] remove/end/lose all [ongoing] condition [on/affecting it/itself] `remove conditions`"},
    {"statement",
     "{teleport <me> | <me> teleport} into engagement with the target `to target` `engage true`"},
    {"statement",
     "`to self` {<me> | it} prevent <die> from increasing at the start of the next round `stalls`"},
    {"statement", "`to self` <die> does not increase [at the start of] [the] next round `stalls`"},
    {"statement", "{each/every time | when} the target <deed> this battle , `verb end of battle` {it | the "
                  "target} `to target` [<some_colour> and] take <blow> `whenever` `until_said`"},
    {"statement", "both <me> and its target take `adds` `to target` <blow> `to self` `again`"},
    {"rider", "<me> <long_colour> ; <clauses>"},
    {"rider", "`clause` <greater_blow> `lastly` <provided> ;/, [or] `clause` <figure> [<type>] damage "
              "`damage` {otherwise | if {not | it/they do/does/is/are not}} `lesser_first`"},
    {"more_clauses", "before {<me> | it} die | from a counter attack"},
    {"group", "1/a/an [random `word random`] [other `word other`] {engaged enemy | enemy engaged with "
              "<me_or_it>} `word engaged enemy`"},
    /* Changing the roll. */
    {"statement",
     "`to self` the attack {target | is [made] against} ac/pd/md `defense $` instead [of ac/pd/md]"},
    {"statement",
     "`to self` {the attack | it} miss {and has no effect `negate attack` | [instead] `negate hit`}"},
    {"statement", "`to self` <me> [can] negate the attack `negate attack` [( no damage or effect )]"},
    {"rider", "<clauses> . {this/that use of <attack> | it | this/that attack} do/does not count "
              "toward/towards/against {the/its [<number> per battle/day] limit | its uses} `uncounted`"},

    /* A description that ends in an effect. */
    {"statement", "<long_colour> that [also] <afflicts> {the target | it/them} <duration>"},
    {"statement", "<long_colour> , <afflicting> {the target | it/them} <duration>"},
    {"statement", "<long_colour> leave the target `to target` <conditions> <duration>"},
    {"statement",
     "<long_colour> , causing/dealing `to target` `adds` <blows> to <others> `aim` [<duration>]"},
    {"afflicting", "`to target` {dazing `condition dazed` | stunning `condition stunned` | weakening "
                   "`condition weakened` | hampering `condition hampered` | confusing `condition confused`}"},
    {"statement", "<long_colour> , causing/dealing `to engaged enemies` `adds` <blow> to anyone/anybody it "
                  "is engaged with and [to] <count> `word $ enemies` `among is not engaged with me` `to` "
                  "`again` other nearby enemies"},
    {"adverb", "just before being engaged"},
    {"engaged_with", "each/every enemy engaged with it | whoever it is engaged with"},
    {"statement", "<actor> can {<some_colour> , popping | pop} free from all enemies [engaged with it] [,] "
                  "and make a/an <attack> `throughout` `when is engaged` `to engaged enemies` `attack $` "
                  "[attack] against each enemy that was engaged with it `to self` `pop_free true`"},
    {"statement", "`to target` {the target | it} is/are <conditions> <duration> , or if `henceforth` "
                  "<guards> , {the <noun> | it} is `same_again` <save>"},
    {"rider",
     "`clause` `to self` if {<my> | the <nickname> 's} next melee/ranged/close/spell `verb attacks and $` "
     "attack is a <roll> `when $` , it {is | become} a critical hit [instead] `crit true` `next_attack`"},

    /* What hangs on a save. */
    {"predicate", "take <blow> {each time | when/whenever} it fail the/this/that save `follows_save fails`"},
    {"sequel", "when the target save <saved> [,] `clause` {it | the target} `to target` `adds` <predicates>"},
    {"predicate", "[must] roll/make/attempt <a_save> `test` ./; <failing> , <tested> [./; <succeeding> "
                  "`otherwise` , <tested>]"},
    {"failing", "on a failure | if {it/they | the save} fail"},
    {"succeeding", "on a success | if {it/they | the save} succeed"},
    {"tested", "{it/they | the target `to target`} `adds` <predicates> [as <some_colour>]"},
    {"predicate", "can not take any action and is helpless `condition helpless` <duration>"},

    {"statement", "[<actor>] [can] make/use [a/an/its] <attack> `ready $` `hunt $` [attack] against the/that "
                  "target <next_turn> if it is [still] engaged with {it | the/that target}"},
    {"group", "1/a/an [<near>] enemy `word is` [that is] <states> `among` `word enemy`"},
    {"adverb", "against a single target/enemy `word enemy` `aim`"},
    {"ongoing_blow", "<figure> ongoing <type> `ongoing` [<duration>] | ongoing [<type>] damage equal to "
                     "{<die_multiple> | <level_multiple>} `ongoing` [<duration>]"},
    {"blow", "{<number> | <bonus>} `amount $*escalation` [extra] [<type>] damage {per | for each} point "
             "on/of <die> `extra_damage` `adds`"},
    {"more_clauses", "( see below/above ) [<more_clauses>] | as well"},
    {"statement", "`to target` the next attack against the target [this battle] gain/has/get a <bonus> "
                  "`amount -$` [attack] bonus `modify defenses` `until used`"},
    {"statement", "[[the] target take | deal] double damage `to self` `deal double`"},
    {"statement", "[[the] target take | deal] <greater_blow> instead [of <number> `in_place_of $`]"},
    {"statement", "`to target` the ongoing [<type>] damage {is/become | increase to} <figure> `ongoing` "
                  "instead of <number> `replaces $`"},
    {"predicate",
     "must {{roll/make | succeed on/at} <a_save> `test` | `test save` save} or `adds` <predicates>"},
    {"predicate", "is/are pushed/knocked/thrown/hurled/shoved/flung [away/back/aside/backward] {and pop | , "
                  "popping} free `pop_free true` [from/of <engaged_with>]"},
    {"predicate", "{catch fire | burst into flame | start/begin bleeding | is set on fire | is set ablaze} "
                  "{, taking | and take} <blows>"},
    {"predicate", "take/gain/get/has [a] <signed> `amount $` [attack] bonus/penalty to/on/with/for its/their "
                  "next attack [roll] [this battle] `modify attack` `until used`"},
    {"predicate", "take/gain/get/has [a] <signed> `amount $` bonus/penalty to/on/with/for its/their next "
                  "save `modify saves` `until used`"},
    {"predicate", "take/gain/get/has/suffer <boosts> <ceiling>"},
    {"attacks", "`to self` {attack again | repeat the attack} `attack this` <manner>"},
    {"adverb", "against a/an/1 [<near>] enemy/target `word enemy` `aim`"},
    {"group", "each/all/every other {enemy/enemies engaged with <me_or_it> | engaged enemy/enemies} `word "
              "other engaged enemies`"},
    {"group", "{another | a different/second} {[<near>] enemy `word other enemy` | enemy engaged with "
              "<me_or_it> `word other engaged enemy`}"},
    {"group",
     "nearby enemies `word all enemies` | {nearby allies | allies near/nearby <me_or_it>} `word allies`"},
    {"group", "[<my>] [nearby] <own_name> `kin $` `among is $` allies `word allies`"},
    {"adverb", "against a/an/1 [<near>] `word is` <states> `among` enemy/target `word enemy` `aim`"},
    {"adverb", "before the end of its turn"},
    {"which_attack", "2 <attack> `attack $` `again` [attack]"},
    {"rider", "<by_chance> <clauses>"},
    {"by_chance", "there is a/an <number> `when chance $%` % chance that | roll a <sides> `verb $` ./;/: on "
                  "a/an <threshold> `die_shows $` ,"},
    {"statement", "{<me> | it `is_me`} deal `to target` <dealt> and `to self` <predicates>"},
    {"statement", "<me> engage the target `to target` `engage true`"},
    {"statement", "[the] target `to target` <conditions> <duration>"},
    {"statement", "[{the/this attack | <me>} deal] triple damage [instead of double [damage]] `to self` "
                  "`deal double` `lastly` `when crit`"},
    {"statement", "{<my_own> `to self` | the target 's `to target`} next attack [roll] [this battle] "
                  "{gain/get/has/take [a] <signed> `amount $` [attack] bonus/penalty `modify attack` | deal "
                  "{<bonus> | <count> extra} `amount +$` damage `modify damage`} `until used`"},
    {"statement", "`to self` {<me> | it `is_me`} [can] reroll the/that attack [roll] `reroll true`"},
    {"statement", "`to self` {<me> | it `is_me`} can take [only] half damage [instead | from the/that "
                  "attack] `take half`"},
    {"statement",
     "`to self` {<me> | it `is_me`} can force the attacker to reroll [the attack [roll]] `reroll true`"},
    {"predicate", "can not {move | take [a/any] move action} `condition stuck` <duration>"},
    {"predicate", "can {make only | only make} basic attack `condition hampered` <duration>"},
    {"predicate", "{is/are/become afraid | suffer [from] fear} `condition fear` <duration>"},
    {"predicate", "[can] heal <group> `to` [for] <figure> [hp] `heal`"},
    {0},
};
