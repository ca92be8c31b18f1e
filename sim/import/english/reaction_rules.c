/* Traits that say what a creature does when something happens. */
#include "sim/import/english/grammar.h"

const Rule REACTION_RULES[] = {
    {"reaction", "[<terms> [,]] <event> [[,] <provided>] , [<by_chance>] <clauses> [( <frequency> )]"},
    {"reaction", "`to target` [each/any/a/an/every] [non <own_name> `not_kin $`] enemy/enemies/creature "
                 "{[<exempt>] that/who | <exempt>} <foe_does> `to target` <predicates>"},
    {"reaction",
     "`to target` [each/any] [non <own_name> `not_kin $`] enemy/enemies/creature engaged with <me_or_it> at "
     "the start/end `verb $` `turn_of engaged enemy` of its/their turn <predicates>"},
    {"reaction", "`to engaged enemies` each enemy engaged with <me_or_it> at the start/end `verb $` "
                 "`turn_of` of <me> 's turn <predicates>"},
    {"reaction",
     "`to target` enemies that/who miss [<me_or_it>] `event is missed` <with_attack> <predicates>"},
    {"reaction", "`topic self` [<provided> ,] <actor> deal `to target` <blow> `is_extra` {, hit or miss "
                 "`event attacks` | to a target it miss `event misses` <with_attack>}"},
    {"reaction", "<me> deal double damage [with <my> attack] `event hits` <against> `to self` `deal double`"},
    {"reaction", "<me> `to self` heal/regain <figure> hp `heal` at the start/end `verb $` `turn_of` of [each "
                 "of] its turn"},
    {"reaction",
     "[<terms> [,]] when an attack target <me> ['s ac/pd/md `when vs $`] `event is hit` , `to self` {<me> | "
     "it} can force the attacker to reroll [the attack] `reroll true` [and has resist damage <short_of> "
     "`take half` `on_natural $` `next_attack is attacked` against that attack] [. if the attack miss "
     "`henceforth` `when miss` , <actor> can <attacks> `next_attack is attacked` [as free action]]"},
    {"reaction", "`to target` each/all/any enemy/enemies that/who start/end `verb $` its/their turn "
                 "{nearby/near <me_or_it> | nearby} `turn_of enemy` <predicates>"},
    {"reaction",
     "<me> `to self` `event battle starts` gain <boosts> with its first attack each battle `until used`"},
    {"reaction", "`event engaged enemy fails disengage` `to target` {enemies | a/an/any enemy/creature} "
                 "that/who fail to disengage from <me_or_it> <predicates>"},
    {"reaction", "`topic self` <provided> , `to target` each enemy engaged with <me_or_it> <predicates> at "
                 "the start/end `verb $` `turn_of engaged enemy` of its turn"},
    {"reaction", "`to target` each enemy engaged with <me_or_it> <predicates> at the start/end `verb $` "
                 "`turn_of engaged enemy` of its turn"},
    {"reaction", "when <me> is not staggered `when is not staggered` `topic self` at the start/end `verb $` "
                 "`turn_of` of its turn , <clauses>"},
    {"reaction", "`to target` [staggered `when target is staggered`] enemies/creatures [who/that are] hit by "
                 "[<my>] <attack> `using $` `event hits` [attack] <predicates>"},
    {"reaction", "<hold>"},
    {"reaction", "`to target` enemies/creatures hit by [<my>] <attack> `using $` `event hits` [attack] "
                 "that/who are `word target is` [already] <states> `when` <predicates>"},
    {"reaction", "when using [a/an/its] <attack> `using $` , a natural attack roll of <threshold> `when "
                 "natural $` `event hits` inflict/deal `to target` `adds` <blows>"},
    {"reaction", "`to target` a/an/any [non `word target is not` <race> `when`] creature/enemy damaged by "
                 "<me> `event enemy takes damage` `when attacker is me` <predicates>"},
    {"reaction",
     "when an attack hit/target <me_or_it> , the attacker must roll a natural <short_of> `when natural $` "
     "`event is hit` on the attack roll or it miss instead `to self` `negate hit` [. that is all attack]"},
    {"reaction",
     "attack against <me_or_it> have a <number> `when chance $%` % miss chance `event is hit` `to self` "
     "`negate hit` [. an attacker must roll the miss chance before an/the attack roll]"},
    {"reaction", "`event attacks` <me> add <die> to the damage it deal with its attack , hit or miss `to "
                 "target` `amount escalation` `extra_damage`"},
    {"reaction", "ignore all damage from a hit `event is hit` [( but not a crit ) `when not crit`] [against "
                 "ac/pd/md `when vs $`] `to self` `take none`"},
    {"reaction", "[<terms> ,] the first/next attack that hit <me_or_it> each/this battle/round/turn `uses 1 "
                 "per $` `event is hit` deal [only] half damage `to self` `take half`"},
    {"reaction", "the first time each/per battle/round/turn `uses 1 per $` {<me> | it} take damage `event "
                 "would take damage` , `to self` prevent/ignore <figure> of it `prevent`"},
    {"reaction", "`topic self` `to self` `event starts turn` {<provided> , <me_or_it> <acts_again> | <me> "
                 "<acts_again> [each/every turn] that/when/if <guards>}"},
    {"reaction", "a critical hit against <me> `event is hit` `when crit` `to self` {{drop/reduce it to 0 hp "
                 "| kill/destroy it} `kill true` | deal triple damage [instead of [the] [normal] double "
                 "damage [for a crit]] `take double`}"},
    {"reaction", "`topic self` [<provided> ,] {<me> | it} [only] take [only] half damage from `event is "
                 "attacked` {attack {that target | against} <defenses> `when` | {<kind> | opportunity `when "
                 "opportunity attack`} attack [that hit it `when hit`]} `to self` `take half`"},
    {"reaction", "when {<me> | it} take [weapon `when melee or ranged`] damage `event would take damage` , "
                 "`to self` reduce that/the damage by <figure> [point] `prevent`"},
    {"reaction", "[<terms> ,] `clause` <subject> <predicates> `throughout` <event>"},
    {"reaction", "`topic self` <provided> , `event attacks` the [<kind>] attack is a critical hit `to self` "
                 "`crit always`"},
    {"reaction", "`event hits` [the | <my>] <attack> `using $` [attack] {also | instead} deal `to target` "
                 "`adds` <blow> on a hit [`throughout` `topic self` <provided>]"},
    {"reaction",
     "{<event> , roll a <die_check> | roll a <die_check> <event>} ./; if <at_most_the_die> , <clauses>"},
    {"reaction", "<event> , {<me> | it} [can] roll `word passes` <a_save> `when` ./; {on a success | if it "
                 "succeed} , <clauses>"},
    {"reaction", "`to self` `event starts turn` <me> with {single digit hp `when hp 9 or less` | <hp_limit> "
                 "`when`} <predicates>"},
    {"reaction", "`to target` each/all/any enemy/enemies <unresisting> and that/who start/end `verb $` "
                 "its/their turn {nearby/near <me_or_it> | nearby} `turn_of enemy` <predicates>"},
    {"reaction", "<present> , there is only a 50 % chance that <die> increase at the start of the/each round "
                 "`event escalation rises` `when chance 50%` `to self` `escalation -1`"},
    {"reaction", "`event attacks` <my> attack <against> are against `to self` ac/pd/md `defense $` instead "
                 "of ac/pd/md `when vs $` [and <wider>]"},
    {"reaction", "<reaction_at_turn_start> . it can [heal and] cancel/use these/this effect/ability even if "
                 "it is {prevented from taking action | stunned} [, such as by being stunned]"},
    {"reaction", "when reduced/dropped to 0 hp `event goes down` `topic self` [,] <clauses>"},
    {"reaction",
     "[<action>] at the start of the battle , <me> <long_colour> . the next attack that hit it this battle "
     "`uses 1 per battle` `event is hit` deal [only] half damage `to self` `take half`"},
    {"reaction", "`event would take damage` `to self` reduce all damage {dealt/done to <me> | <me> take} by "
                 "<figure> `prevent`"},
    {"reaction", "<terms> [,] {<me> | it} can reroll {a/an/1 missed attack [roll] | a/an/1 attack [roll] "
                 "[that miss]} `event misses` `to self` `reroll true`"},
    {"reaction", "`event hits` `when crit` <my> {critical hit | crit} deal triple damage [instead of double "
                 "[damage]] `to self` `deal double`"},
    {"reaction", "`event misses` <my> {missed attack | attack that miss} deal `to target` <figure> damage "
                 "`extra_damage`"},
    {"reaction", "`event battle starts` `to self` <me> start each/the/every battle with <figure> "
                 "temporary/temp hp `temp_hp`"},
    {"reaction", "<terms> [,] `event is hit` `to self` {<me> | it} can {take [only] half damage from `take "
                 "half` | force a/an enemy/attacker to reroll `reroll true`} a/an/1 attack that hit it"},
    {"reaction", "<me> can turn its own failed disengage check into a success by taking `event fails "
                 "disengage` `to self` <blow> `pop_free true`"},
    {"reaction", "<me> deal `to target` <blow> to each/any enemy/creature that/who {<lingers> | end it turn "
                 "engaged with <me> `event engaged enemy ends turn`}"},
    {"reaction",
     "`topic self` `to self` `event starts turn` <me> <acts_again> during/on its turn <provided>"},
    {"reaction",
     "<present> , deal `to target` <blow> to each enemy that/who fail a save `event enemy fails save`"},
    {"reaction", "[<terms> ,] {<me> | it} can force a/an enemy/attacker to reroll a/an [<kind>] attack that "
                 "target/targeted/hit it `event is hit` `to self` `reroll true`"},
    {"reaction", "<terms> [,] when a/an enemy target <me_or_it> with a/an [<kind>] attack `event would be "
                 "attacked` `topic target` , <clauses> ( and yes , if {<me> | it} hit , the interrupted "
                 "attack take the <signed> penalty [due to <condition>] )"},
    {"reaction", "when <me> is targeted by a/an {opportunity `when opportunity attack` | <kind>} attack "
                 "`event would be attacked` , it `to self` make <which_attack> against the creature/enemy "
                 "that is targeting it `word target` `aim` first"},
    {"reaction", "on a <roll> `when $` `event attacks` <with_attack> `topic target` , <clauses>"},
    {"reaction",
     "`event attacks` <attack> `using $` deal `to target` <blow> `is_extra` on a <roll> `when $`"},
    {"reaction", "[<terms> [,]] when a/an {<kind> attack | spell `when spell or close` [attack] [that "
                 "cause/deal <searing> `when`] | attack} target {a/an [nearby] ally | 1 of <my> [nearby] "
                 "allies} `event ally would be attacked` , <me> `to self` {has a <number> `when chance $%` % "
                 "chance of becoming | can become} the [main `when first target`] target instead `redirect "
                 "true` [. therefore , spell that affect group would <long_colour>]"},
    {"reaction", "when a/an enemy move to engage <me> while it is unengaged `event enemy engages` `when "
                 "target is engaged with me and enemies engaged 1` `topic target` , it can [<reason> and] "
                 "`to self` make <which_attack> `word target` `aim` <action> [before the target 's attack]"},
    {"reaction", "<terms> , <me> [mob] can take `to self` `event misses` <blow> to reroll a/an attack [roll] "
                 "`reroll true` [( <long_colour> )]"},
    {"reaction", "`to target` each/any enemy/creature engaged with a damaged/hurt `when is hurt` <own_name> "
                 "at the start/end `verb $` `turn_of engaged enemy` of its turn <predicates>"},
    {"reaction", "<event> , <reason> . <clauses>"},
    {"reaction", "on a natural <threshold> `when natural $` , a hit from <my> <attack> `using $` `event "
                 "hits` inflict/deal `to target` `adds` <blows>"},

    {"hold", "while grabbed , `to target` the target <predicates> at the start/end `verb $` `turn_of engaged "
             "enemy` of [each of] its turn `when target is grabbed by me`"},
    {"hold", "when <me> start its turn grabbing a/an enemy/creature `when is grabbing` , it can `to self` "
             "make <which_attack> against that target/enemy/creature `among is grabbed by me` `word enemy` "
             "`aim` as a {standard `action standard` | free `event starts turn`} action [that turn]"},
    {"reaction_at_turn_start",
     "[<terms> [,]] at the start `verb $` `turn_of` of its turn `topic self` , <clauses>"},
    {"die_check", "<sides> `when chance escalation in $`"},
    {"at_most_the_die",
     "{you roll | the roll/result is} {less than or equal to | equal to or less than} <die>"},
    {"wider", "{their <crit_range> expand by <number> `amount $` | have an expanded <crit_range> of {16+ "
              "`amount 4` | 17+ `amount 3` | 18+ `amount 2` | 19+ `amount 1`}} `crit_on`"},
    {"exempt",
     "that/who is/are not [a/an] <own_name> `not_kin $` [and] | other than [a/an] <own_name> `not_kin $`"},
    {"lingers", "start/end `verb $` its/their/his/her turn engaged with <me_or_it> `turn_of engaged enemy`"},

    {"event", "{when/if | each/every time} <happening>"},
    {"event", "the first time {each/per battle/round/turn `uses 1 per $` | this battle `uses 1 per battle`} "
              "[that] <happening>"},
    {"event", "the first time <happening> each/per battle/round/turn `uses 1 per $`"},
    {"event", "the first time <me> is/become staggered [in/during a/the battle/fight] `event becomes "
              "staggered` `topic self` `uses 1 per battle`"},
    {"event", "at the start/end `verb $` `turn_of` of [each of] <my> turn `topic self` `only_me`"},
    {"event",
     "at the start of {each/every round `event round starts` | [the/each] battle `event battle starts`}"},
    {"happening", "<foe> <foe_does> `topic target` | {<me> | it} <i_do> `topic self`"},
    {"happening", "a/an [<kind>] attack {hit `event is hit` | miss `event is missed`} <me_or_it>"},
    {"happening", "a/an [<kind>] attack {crit | critically hit | score a critical hit against} `event is "
                  "hit` `when crit` <me_or_it> [but does not kill/drop it `when is standing`] `topic self`"},
    {"happening",
     "{a/an | 1 of <my>} [nearby] [non mook `when target is not mook`] [<creature_type> `when target is $`] "
     "ally/allies {drop to 0 hp | die | is slain/killed/destroyed} `event ally goes down`"},
    {"happening", "a/an [nearby] enemy drop to 0 hp [or fewer/less/below/lower] `event enemy goes down`"},
    {"happening", "they/she/he <i_do> `topic self` | first staggered `event becomes staggered` `topic self` "
                  "`uses 1 per battle`"},
    {"happening", "<me> is unengaged and a/an enemy move to engage it `event enemy engages` `when target is "
                  "engaged with me and enemies engaged 1`"},
    {"happening", "{1 of <my> allies | an ally} engage a/an creature/enemy engaged with <me_or_it> `event "
                  "ally engages` `when attacker is engaged with me`"},
    {"happening", "<die> increase `event escalation rises`"},
    {"happening", "{the last mook in a/the mob of <own_name> | the last <own_name>} die/drop `event goes "
                  "down` `when mob 0% or less`"},
    {"happening",
     "{a/an [nearby] ally [of <me>] | 1 of <my> [nearby] allies} {hit `event ally hits` | miss `event ally "
     "misses` | score a critical hit `event ally hits` `when crit`} [with an attack]"},
    {"happening", "a/an [<kind>] attack would hit <me_or_it> `event is hit` `topic self`"},
    {"happening", "struck/hit by an attack that target ac/pd/md `when vs $` `event is hit` `topic self`"},

    {"foe", "a/an [<near>] enemy/creature/attacker | a non <own_name> `not_kin $` enemy/creature"},
    {"foe", "{an engaged enemy | a/an enemy/creature engaged with <me>} `when target is engaged with me`"},
    {"foe", "a/an enemy/creature that is not a/an <own_name> `not_kin $`"},
    {"foe", "a/an enemy/creature of level `word target` <level_limit> `when`"},
    {"foe", "a/an enemy/creature <me> is engaged with `when target is engaged with me`"},
    {"foe", "a/an enemy/creature not engaged with <me> `when target is not engaged with me`"},
    {"foe_does",
     "{hit `event is hit` | miss `event is missed` | attack `event is attacked`} <me_or_it> [<with_attack>]"},
    {"foe_does", "{hit `event is hit` | miss `event is missed`} <with_attack> against <me_or_it>"},
    {"foe_does", "make a/an [<kind>] attack against <me_or_it> {and miss `event is missed` | and hit `event "
                 "is hit` | `event is attacked` [and roll a <roll> `when $`]}"},
    {"foe_does",
     "`event is attacked` roll a <roll> `when $` {<with_attack> | [attack] [roll]} against <me_or_it>"},
    {"foe_does", "`event is attacked` attack <me_or_it> [<with_attack>] and roll a <roll> `when $`"},
    {"foe_does", "`event is hit` `when crit` score a critical hit against <me_or_it> [and it survive]"},
    {"foe_does", "<lingers> | is engaged with <me_or_it> [( or grabbed by it )] at the start/end `verb $` "
                 "`turn_of engaged enemy` of its/their turn"},
    {"foe_does",
     "{engage | move to engage} <me_or_it> `event enemy engages` `when target is engaged with me`"},
    {"foe_does", "{try/tries/attempt to disengage from <me_or_it> and fail | fail {to disengage from | a "
                 "disengage check against} <me_or_it>} `event engaged enemy fails disengage`"},
    {"foe_does", "fail a save `event enemy fails save`"},
    {"foe_does", "`event is attacked` attack and roll a <roll> `when $` against <me_or_it>"},
    {"foe_does",
     "`event is missed` attack <me_or_it> and miss [with a natural attack roll of <range> `when natural $`]"},
    {"foe_does", "`event takes damage` damage <me_or_it>"},
    {"foe_does", "make an opportunity attack against <me_or_it> `when opportunity attack` {and miss `event "
                 "is missed` | and hit `event is hit` | `event is attacked` [, hit or miss]}"},
    {"foe_does", "{disengage | successfully disengage} from <me_or_it> `event engaged enemy disengages`"},
    {"foe_does", "`event is attacked` make a <roll> `when $` [<kind>] attack [roll] against <me_or_it>"},
    {"foe_does", "target <me_or_it> with a/an {spell `event is attacked` `when spell or close` | [<kind>] "
                 "attack `event would be attacked`}"},
    {"foe_does", "`event is hit` `when crit` crit <me_or_it>"},
    {"foe_does", "heal using {a | 1 or more} recovery/recoveries `event enemy uses recovery`"},
    {"foe_does", "{hit `event is hit` | miss `event is missed`} <with_attack> against <me_or_it> and roll a "
                 "<roll> `when $`"},

    {"i_do", "{is/become [first] staggered} `event becomes staggered` `only_me` [by an attack]"},
    {"i_do", "{{drop | is reduced/dropped} to 0 hp [or fewer/less/below/lower] | die | is "
             "slain/killed/destroyed} `event goes down`"},
    {"i_do",
     "drop/reduce a/an enemy/creature/target to 0 hp [or fewer/less/below/lower] `event drops target`"},
    {"i_do", "{hit `event hits` | miss `event misses`} [a/an enemy/target/creature] [<with_attack>]"},
    {"i_do", "score a {critical hit | crit} `event hits` `when crit` [<with_attack>] [<against>]"},
    {"i_do", "`event attacks` roll a <roll> `when $` [<with_attack>]"},
    {"i_do", "is {hit `event is hit` | missed `event is missed`} [by a/an [<kind>] attack]"},
    {"i_do", "is hit by a/an <type> `when_type` attack `event is hit`"},
    {"i_do", "`only_me` {take damage `event takes damage` | fail a save `event fails save`}"},
    {"i_do", "`event misses` roll a <roll> `when $` <with_attack> and miss"},
    {"i_do", "`event hits` hit with a <roll> `when $` [attack roll]"},
    {"i_do", "`event engages` {engage | move to engage} a/an enemy [it was not engaged with at the start of "
             "its turn]"},
    {"i_do", "is hit by an attack against ac/pd/md `when vs $` `event is hit`"},
    {"i_do", "`event misses` miss with a <roll> `when $` [attack roll]"},
    {"i_do", "[successfully] disengage `event disengages`"},
    {"i_do", "is hit by a {critical hit | crit} `event is hit` `when crit`"},
    {"i_do", "is hit by a <roll> `when $` attack [against ac/pd/md `when vs $`] `event is hit`"},
    {"i_do", "`event hits` hit <opponent> [with a <roll> `when $` [attack roll]]"},
    {"i_do", "`event hits` roll a <roll> `when $` <with_attack> and hit"},
    {"i_do", "`event attacks` get a <roll> `when $` [attack] roll <with_attack>"},
    {"i_do", "reach 0 hp `event goes down`"},
    {"i_do", "{survive `when is standing` | is dealt} a critical hit [to/against ac/pd/md `when vs $`] "
             "`event is hit` `when crit`"},
    {"i_do", "fail a disengage check `event fails disengage` `only_me`"},
    {"i_do",
     "use [its] <attack> `using $` [attack] `event attacks` `when natural 1-20` `uses 1 per turn` `only_me`"},
    {"i_do", "make an opportunity attack `event attacks` `when opportunity attack and natural 1-20`"},
    {"with_attack", "with/on {a/an/its [<kind> | opportunity `when opportunity attack`] attack [roll] | "
                    "[a/an/its] <attack> `using $` [attack]} [against ac/pd/md `when vs $`]"},
    {"with_attack", "with the attack"},

    {"ending", "{<me> | it} <i_do>"},
    {"state_change", "<me> become <noun> | <me> is now <noun>"},
    {0},
};
