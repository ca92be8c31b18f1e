/* Traits: what a creature always has, what it does when something happens, and what it may choose to do. */
#include "sim/import/english/grammar.h"

const Rule TRAIT_RULES[] = {
    {"trait",
     "<property> | <attack_limit> | <standing> `standing` | <reaction> | <power> | <stock> | <restatement>"},

    /* A label that states the trait by itself. */
    {"trait_label", "resist/resistance [to] <resistances> | <resisted> resistance <threshold> `resist $`"},
    {"trait_label",
     "vulnerability/vulnerabilities/vulnerable [to/:] <weaknesses> | immune/immunity [to/:] <immunities>"},
    {"trait_label", "resist/resistance : [resist] <resistances>"},
    {"bare_label",
     "<trait_label> | escalator `escalator` | fear [aura] [(/:] <number> `fear $` hp [or fewer/less] [)]"},

    {"property", "<me_or_it> has/have resist <resistances> [to all damage] [<exceptions>] [( <resisting> )]"},
    {"property", "<resisting> | <trait_label>"},
    {"resistances", "[to] <resisted> [damage/attack] <threshold> `resist $` [<and> [resist] <resistances>]"},
    {"resisted", "<resistible> [{<and> | <or>} <resisted>]"},
    {"resistible", "<type> `resisted` | [all] damage `resisted all` | all `resisted all`"},
    {"resistible",
     "melee/ranged/close `resisted $` | spell `resisted spell` | weapon `resisted melee or ranged`"},
    {"resistible", "limited `resisted limited attack`"},
    {"resistible", "energy `resisted all` `type untyped` `excepted`"},
    {"resistible", "non spell `resisted melee or close or ranged`"},
    {"exceptions", "except <excepted> [, which damage it normally]"},
    {"exceptions", "except <excepted> and melee {weapon damage `unresisted not melee` | attack against ac "
                   "`unresisted close or ranged or spell or vs pd or vs md`} [, which damage it normally]"},
    {"exceptions", "( including acid/cold/fire/holy/lightning/poison/psychic/thunder damage ) <exceptions>"},
    {"excepted", "<type> `excepted` [damage] [and/or <excepted>]"},
    {"resisting", "when {a/an <resisted> [attack or <resisted>] | any/an `resisted all`} attack [( not an at "
                  "will attack )] target/hit <me_or_it> , the attacker must roll a natural <threshold> "
                  "`resist $` [on the attack roll] or it {only deal | deal only} half damage"},
    {"weaknesses", "<type> `vulnerable_to` [damage] [<and> <weaknesses>]"},

    {"property", "<me_or_it> is/are [also] immune to <immunities> [and {has resist | resist} <resistances>]"},
    {"property", "<me_or_it> {resist <resistances> | is/are vulnerable to <weaknesses>}"},
    {"property", "<me_or_it> can not be <afflictions>"},
    {"property", "<me_or_it> {take no | do/does not take | ignore} {miss damage | damage from missed attack} "
                 "`immune miss damage`"},
    {"property", "<me_or_it> {do/does not | never} provoke opportunity attack `immune opportunity attacks`"},
    {"property", "when an attack applies a condition to <me_or_it> [( <examples> )] , that condition does "
                 "not affect it `immune conditions`"},
    {"property", "non organic <own_name> are immune to <immunities>"},
    {"immunities", "[to] <immunity> [<and> <immunities>]"},
    {"immunity", "opportunity attack `immune opportunity attacks` | [all] ongoing damage `immune ongoing`"},
    {"immunity", "[all] effect `immune conditions` `immune ongoing` | [all] condition `immune conditions`"},
    {"immunity",
     "{critical hit | crit} `immune crits` | miss damage `immune miss damage` | fear `immune fear`"},
    {"immunity", "<type> `immune` [damage] | [being] <condition> `immune $`"},
    {"afflictions", "{[made] {<condition> | grabbed} `immune $` | touched by ongoing damage `immune "
                    "ongoing`} [<or> <afflictions>]"},
    {"examples", "{<condition> | ongoing damage `immune ongoing` | etc} [, <examples>]"},
    {"restatement", "you can damage {<me> | 1 | it} , but that is about it"},

    {"property", "[<me> has a fear aura :/—] <frightened> [it] is/are dazed [<reminder>] and {do/does/can "
                 "not} add/use <die> [to their/its attack [roll]]"},
    {"frightened",
     "while engaged with <me_or_it> , enemies <few_hp> | enemies engaged with <me_or_it> <few_hp>"},
    {"frightened", "enemies <few_hp> [that/who are] engaged with <me_or_it>"},
    {"frightened", "while engaged with <me_or_it> , if the target has <number> `fear $` hp or fewer/less ,"},
    {"few_hp", "{with | that/who have} <number> `fear $` {hp or fewer/less | or fewer/less hp}"},
    {"few_hp", "{with | that/who have | that/who are} {fewer/less than | below} <number> `fear_below $` hp"},
    {"property", "<me_or_it> <adds_die> `escalator`"},
    {"property", "`topic self` <provided> , {<me> | it} gain/has/have resist <resistances> `resisted_while`"},
    {"property", "<resisted> attack against <me_or_it> must roll a natural <threshold> `resist $` [attack "
                 "roll] or the attack do/deal [only] half damage"},

    /* These say in words what the figures or the rules have said already. */
    {"restatement",
     "kill 1 [<own_name> | <nickname>] mook for every <number> `mook_hp $` damage you deal to the mob"},
    {"restatement", "[<building> ,] {<me> [mook] | it} [only] count as <worth> [<building>]"},
    {"restatement", "[unlike other <nickname> ,] <me> is/are not immune to effect"},
    {"building", "when [you are] building [a] battle [using/with this monster]"},
    {"worth", "half a normal monster `strength weakling` | 1 . 5 [of a] [normal] monster [at <ordinal> "
              "level] `strength elite`"},
    {"worth", "{2 `strength double` | 3 `strength triple`} [normal | <ordinal> level] mook/monster"},
    {"ordinal", "<number> st/nd/rd/th"},

    {"attack_limit", "<me_or_it> can [only] use/make [its/a/an/the] <attack> `limits $` [attack] [only] "
                     "<frequency> [, but never 2 turn/round in a row `uses not twice running`]"},
    {"attack_limit", "<me_or_it> can {only use/make [its/a/an/the] <attack> `limits $` [attack] | use/make "
                     "[its/a/an/the] <attack> `limits $` [attack] only} `topic self` <provided>"},

    {"attack_limit", "<me> can use/make the/its <attack> `limits $` attack `unlocks`"},

    {"standing", "`topic self` [<provided> ,] <edges> [[,] `throughout` <provided>]"},
    {"standing", "while a/an enemy has `word target` <hp_limit> `when` , `to self` it take a <penalty> "
                 "`amount $` penalty `modify defenses` to limited attack `when limited attack` against <me>"},
    {"edges", "<edge> [`alone` <against> | <for_each_ally>] [{<and> | [,] but} <edges>]"},
    {"edge", "`to self` [<me> `topic self` | it/she/he/they `is_me`] {gain/get/has/have/take <boosts> "
             "[`alone` <attack_scope>] | <adds_die> `amount escalation` `modify attack`}"},
    {"edge",
     "`to self` [<me> | it/she/he `is_me`] deal {<bonus> `amount +$` | <count> `amount +$` extra | an extra "
     "<count> `amount +$`} damage `modify damage` [with <my> attack | `alone` with <kind> attack]"},
    {"edge", "`to self` {<my> <crit_range> | the <crit_range> of/for {<my> [<kind>] attack | [<kind>] attack "
             "by <me> [<noun>] `all_attacks`}} [`henceforth` with attack against ac/pd/md `when vs $` | "
             "`henceforth` <against>] <widens>"},
    {"edge", "`to self` <me> gain/get a <signed> `amount $` `modify attack` `alone` bonus to/with {<kind> | "
             "opportunity `when opportunity attack`} attack"},
    {"edge", "`to self` enemies [engaged with <me_or_it>] take a <signed> `amount $` penalty to disengage "
             "[check/attempt] [against/from <me_or_it>] `modify enemy_disengage`"},
    {"edge", "`to allies` {[each/all of] <my> [nearby] allies | each nearby ally} gain/get <boosts>"},
    {"edge",
     "`to self` <me> [only] need [only] [to roll] [a] 6+ to disengage `amount +5` `modify disengage`"},
    {"edge", "`to self` {<me> | it} [can] roll {2d20 | 2 1d20} with/for/on [each/its] [<kind>] attack [roll] "
             "[it make] and use/take the {higher/better/best roll/result | result it prefer} `amount best of "
             "2` `modify roll`"},
    {"edge", "`to self` {<me> | it} gain/get a <signed> `amount $` `modify attack` `modify damage` bonus to "
             "melee attack and melee damage `alone` `when melee`"},
    {"edge",
     "`to self` {<me> | it} gain/get a <signed> `amount $` `modify attack` `alone` <kind> attack bonus"},
    {"edge", "`to self` {<me> | it} gain/get a <signed> `amount $` `modify damage` `alone` damage bonus with "
             "<kind> attack"},
    {"edge", "`to self` {<me> | it} add <die> to its `amount escalation` `modify attack` `alone` <attack> "
             "`using $` attack [roll]"},
    {"edge", "`to self` <my> opportunity attack deal <count> `amount +$` additional/extra damage `modify "
             "damage` `alone` `when opportunity attack`"},
    {"edge", "`to self` {<me> | it} deal additional/extra damage equal to <die_multiple> `modify damage` "
             "[`alone` <with_attack>]"},
    {"edge", "`to self` [<kind> | opportunity `when opportunity attack`] attack against <me_or_it> take a "
             "<penalty> `amount $` penalty `modify defenses`"},
    {"edge", "`to self` <boosts>"},
    {"edge", "`to self` {<me> | it} gain/get a <signed> `amount $` `modify attack` bonus to attack [roll] "
             "with this ability/attack"},
    {"edge", "`to self` {<me> | it} take a <signed> `amount $` `modify attack` penalty to the attack roll "
             "but gain a <signed> `amount $` `modify damage` bonus to the damage"},
    {"edge", "`to self` the <crit_range> of the attack <widens>"},
    {"edge",
     "`to self` {<me> | it} automatically succeed on [all] disengage check `amount +100` `modify disengage`"},
    {"for_each_ally",
     "for each other ally engaged with the target ( max/maximum [of] <signed> `per_ally $` [bonus] )"},
    {"for_each_ally", "for each other <own_name> `kin $` engaged with the target ( max/maximum [of] <signed> "
                      "`per_ally $` [bonus] )"},
    {"attack_scope", "against {<kind> | opportunity `when opportunity attack`} attack"},
    {"kind", "melee/ranged/close/spell `when $` | close and/or ranged `when close or ranged`"},

    {"power", "[<terms> [,]] [<actor> can] <attacks> [[,] <terms>]"},
    {"power", "[<terms> [,]] <me> `to self` can <predicate> [[,] <terms>]"},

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
    {"reaction", "<me> take [only] half damage from `event is attacked` {<kind> | opportunity `when "
                 "opportunity attack`} attack `to self` `take half`"},
    {"reaction", "<me> `to self` heal/regain <figure> hp `heal` at the start/end `verb $` `turn_of` of [each "
                 "of] its turn"},
    {"reaction",
     "[<terms> [,]] when an attack target <me> ['s ac/pd/md `when vs $`] `event is hit` , `to self` {<me> | "
     "it} can force the attacker to reroll [the attack] `reroll true` [and has resist damage <short_of> "
     "`take half` `on_natural $` `next_attack is attacked` against that attack]"},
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
    {"foe", "a/an [<near>] enemy/creature/attacker | a non <own_name> `not_kin $` enemy/creature"},
    {"foe", "{an engaged enemy | a/an enemy/creature engaged with <me>} `when target is engaged with me`"},
    {"foe", "a/an enemy/creature that is not a/an <own_name> `not_kin $`"},
    {"foe", "a/an enemy/creature of level `word target` <level_limit> `when`"},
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
    {"with_attack", "with/on {a/an/its [<kind> | opportunity `when opportunity attack`] attack [roll] | "
                    "[a/an/its] <attack> `using $` [attack]} [against ac/pd/md `when vs $`]"},
    {"with_attack", "with the attack"},
    {"hold", "while grabbed , `to target` the target <predicates> at the start/end `verb $` `turn_of engaged "
             "enemy` of [each of] its turn `when target is grabbed by me`"},
    {"ending", "{<me> | it} <i_do>"},
    {"state_change", "<me> become <noun> | <me> is now <noun>"},
    /* What it, or those around it, cannot do. */
    {"edge", "`to self` {<me> | it/she/he/they `is_me`} <cannot>"},
    {"edge", "`to engaged enemies` [staggered `among is staggered` `to engaged enemies`] enemies can not "
             "disengage from <me_or_it> `amount disengage` `modify cannot`"},
    {"reaction", "`to target` a/an/any [non `word target is not` <race> `when`] creature/enemy damaged by "
                 "<me> `event enemy takes damage` `when attacker is me` <predicates>"},

    /* Attacks that come to nothing, and damage that does not land. */
    {"reaction",
     "when an attack hit/target <me_or_it> , the attacker must roll a natural <short_of> `when natural $` "
     "`event is hit` on the attack roll or it miss instead `to self` `negate hit` [. that is all attack]"},
    {"reaction", "attack against <me_or_it> have a <number> `when chance $%` % miss chance `event is hit` "
                 "`to self` `negate hit` [. an attacker must roll the miss chance before an attack roll]"},
    {"reaction", "`event attacks` <me> add <die> to the damage it deal with its attack , hit or miss `to "
                 "target` `amount escalation` `extra_damage`"},
    {"reaction", "ignore all damage from a hit `event is hit` [( but not a crit ) `when not crit`] [against "
                 "ac/pd/md `when vs $`] `to self` `take none`"},
    {"reaction", "[<terms> ,] the first/next attack that hit <me_or_it> each/this battle/round/turn `uses 1 "
                 "per $` `event is hit` deal [only] half damage `to self` `take half`"},
    {"reaction", "the first time each/per battle/round/turn `uses 1 per $` {<me> | it} take damage `event "
                 "would take damage` , `to self` prevent/ignore <figure> of it `prevent`"},
    {"edge", "`to self` {<me> | it} gain/get <boosts> against the attack"},
    {"standing", "`topic self` when a/an creature/enemy attack <me> , <provided> , <edges>"},

    {"reaction", "`topic self` `event starts turn` {<provided> , <me_or_it> <acts_again> | <me> <acts_again> "
                 "[each/every turn] that/when/if <guards>}"},

    {"reaction", "a critical hit against <me> `event is hit` `when crit` `to self` {{drop/reduce it to 0 hp "
                 "| kill/destroy it} `kill true` | deal triple damage [instead of [the] [normal] double "
                 "damage [for a crit]] `take double`}"},
    {"reaction", "{<me> | it} take [only] half damage from `event is attacked` attack {that target | "
                 "against} <defenses> `when` `to self` `take half`"},
    {"reaction", "{<me> | it} [only] take [only] half damage from `event is attacked` {<kind> | opportunity "
                 "`when opportunity attack`} attack [that hit it `when hit`] `to self` `take half`"},
    {"reaction", "when {<me> | it} take [weapon `when melee or ranged`] damage `event would take damage` , "
                 "`to self` reduce that/the damage by <figure> [point] `prevent`"},
    {"reaction", "[<terms> ,] `clause` <subject> <predicates> `throughout` <event>"},
    {"defenses", "ac/pd/md `word vs $` [or `word or` <defenses>]"},
    {"happening", "a/an [<kind>] attack {crit | critically hit | score a critical hit against} `event is "
                  "hit` `when crit` <me_or_it> [but does not kill/drop it `when is standing`] `topic self`"},
    {"happening",
     "{a/an | 1 of <my>} [nearby] [non mook `when target is not mook`] [<creature_type> `when target is $`] "
     "ally/allies {drop to 0 hp | die | is slain/killed/destroyed} `event ally goes down`"},
    {"happening", "a/an [nearby] enemy drop to 0 hp [or fewer/less/below/lower] `event enemy goes down`"},
    {"happening", "they/she/he <i_do> `topic self` | first staggered `event becomes staggered` `topic self` "
                  "`uses 1 per battle`"},
    {"foe_does", "make an opportunity attack against <me_or_it> `when opportunity attack` {and miss `event "
                 "is missed` | and hit `event is hit` | `event is attacked` [, hit or miss]}"},
    {"foe_does", "{disengage | successfully disengage} from <me_or_it> `event engaged enemy disengages`"},
    {"edge", "`to self` <my> {<attack> `using $` [attack] | [<kind>] attack} deal {<bonus> `amount +$` "
             "[extra] | [an] extra <count> `amount +$` | <count> `amount +$` extra} damage `modify damage`"},
    {"edge", "`to self` enemies with a lower initiative than <me_or_it> take a <signed> `amount $` penalty "
             "to disengage [check/attempt] [against/from <me_or_it>] `modify enemy_disengage` `alone` `when "
             "target is slower than me`"},
    {"for_each_ally", "{for each | per} other {ally | <own_name> `kin $`} engaged with the target [it is "
                      "attacking] `per_ally` `partly`"},
    {"for_each_ally", "per other {ally | <own_name> `kin $`} engaged with the target [it is attacking] ( "
                      "max/maximum [of] <signed> `per_ally $` [bonus] )"},
    {"property",
     "<me_or_it> {do/does not | never} take/suffer opportunity attack `immune opportunity attacks`"},
    {"resisting",
     "when a/an <resisted> attack target/hit <me_or_it> , the attacker must roll a [natural] <threshold> "
     "`resist $` [on the attack roll] or {<me> [only] take | it [only] deal} [only] half damage"},
    {"shared_subject", "[<provided> ,] <me>"},
    /* Its own rolls. */
    {"reaction", "`topic self` <provided> , `event attacks` the [<kind>] attack is a critical hit `to self` "
                 "`crit always`"},
    {"reaction", "`event hits` [the | <my>] <attack> `using $` [attack] {also | instead} deal `to target` "
                 "`adds` <blow> on a hit [`throughout` `topic self` <provided>]"},

    /* A roll that decides whether something happens. */
    {"reaction",
     "{<event> , roll a <die_check> | roll a <die_check> <event>} ./; if <at_most_the_die> , <clauses>"},
    {"at_most_the_die",
     "{you roll | the roll/result is} {less than or equal to | equal to or less than} <die>"},
    {"die_check", "<sides> `when chance escalation in $`"},
    {"reaction", "<event> , {<me> | it} [can] roll `word passes` <a_save> `when` ./; {on a success | if it "
                 "succeed} , <clauses>"},

    {"happening", "<me> is unengaged and a/an enemy move to engage it `event enemy engages` `when target is "
                  "engaged with me and enemies engaged 1`"},
    {"happening", "{1 of <my> allies | an ally} engage a/an creature/enemy engaged with <me_or_it> `event "
                  "ally engages` `when attacker is engaged with me`"},
    {"happening", "<die> increase `event escalation rises`"},
    {"happening", "{the last mook in a/the mob of <own_name> | the last <own_name>} die/drop `event goes "
                  "down` `when mob 0% or less`"},
    {"i_do", "[successfully] disengage `event disengages`"},
    {"reaction", "`to self` `event starts turn` <me> with {single digit hp `when hp 9 or less` | <hp_limit> "
                 "`when`} <predicates>"},
    {"reaction", "`to target` each/all/any enemy/enemies <unresisting> and that/who start/end `verb $` "
                 "its/their turn {nearby/near <me_or_it> | nearby} `turn_of enemy` <predicates>"},
    {"reaction", "<present> , there is only a 50 % chance that <die> increase at the start of the/each round "
                 "`event escalation rises` `when chance 50%` `to self` `escalation -1`"},
    {"reaction", "`event attacks` <my> attack <against> are against `to self` ac/pd/md `defense $` instead "
                 "of ac/pd/md `when vs $` [and <wider>]"},
    {"wider", "{their <crit_range> expand by <number> `amount $` | have an expanded <crit_range> of {16+ "
              "`amount 4` | 17+ `amount 3` | 18+ `amount 2` | 19+ `amount 1`}} `crit_on`"},
    {"reaction", "<reaction_at_turn_start> . it can cancel/use these/this effect/ability even if it is "
                 "{prevented from taking action | stunned} [, such as by being stunned]"},
    {"reaction_at_turn_start",
     "[<terms> [,]] at the start `verb $` `turn_of` of its turn `topic self` , <clauses>"},
    {"reaction", "when reduced/dropped to 0 hp `event goes down` `topic self` [,] <clauses>"},
    {"power", "<terms> , <clauses>"},
    {"standing",
     "`topic self` <provided> , <me> can <long_colour> as a move action [, <long_colour>] . it can not be "
     "intercepted when/while <noun> `to self` `amount be intercepted` `modify cannot`"},
    {"reaction",
     "[<action>] at the start of the battle , <me> <long_colour> . the next attack that hit it this battle "
     "`uses 1 per battle` `event is hit` deal [only] half damage `to self` `take half`"},
    {"edge", "`to engaged enemies` enemies engaged with <me_or_it> take a <signed> `amount $` penalty to "
             "attack `modify attack` `alone` {any other enemy/creature than | any enemy/creature other than "
             "| anyone else than} <me_or_it> `when target is not me`"},
    {"standing", "`topic self` when <me> attack <opponent> , <edges>"},
    {"edge", "`to self` {<me> | it} add <die> to <my> damage [roll] `amount escalation` `modify damage`"},
    {"edge", "<group> `to` {gain/get/has/have/take <boosts> | can not add/use <die> `amount -escalation` "
             "`modify attack`}"},
    {"reaction", "`event would take damage` `to self` reduce all damage {dealt/done to <me> | <me> take} by "
                 "<figure> `prevent`"},
    {"reaction", "<terms> [,] {<me> | it} can reroll {a/an/1 missed attack [roll] | a/an/1 attack [roll] "
                 "[that miss]} `event misses` `to self` `reroll true`"},
    {"property", "{critical hit | crit} against <me_or_it> deal [only] normal damage `immune crits` | "
                 "<me_or_it> treat {critical hit | crit} as normal hit `immune crits`"},
    {"property", "<me_or_it> ignore the <afflictions_named> condition | <me_or_it> take no {damage from "
                 "<type> [attack] | <type> damage} `immune`"},
    {"afflictions_named", "<condition> `immune $` [<and> <afflictions_named>]"},
    {"property", "enemies can not make opportunity attack against <me_or_it> `immune opportunity attacks`"},
    {"immunity", "confusion `immune confused` | [being] grabbed `immune grabbed`"},
    {"happening", "{an ally [of <me>] | a nearby ally | 1 of <my> [nearby] allies} {hit `event ally hits` | "
                  "miss `event ally misses`} [with an attack]"},
    {"edge", "`to self` {{<me> | it} score a critical hit | <my> attack crit} on [a] [natural] <crit_from> | "
             "`to self` {<me> | it} has a <crit_range> of <crit_from>"},
    {"edge", "`to self` enemies take a <penalty> `amount $` penalty to attack [against] <me_or_it> `modify "
             "defenses`"},
    {"edge", "`to self` disengage check/attempt against/from <me_or_it> take a <signed> `amount $` penalty "
             "`modify enemy_disengage`"},
    {"edge", "`to self` <me> {can disengage on [a] 6+ `amount +5` `modify disengage` | [only] need [only] "
             "[to roll] [a] 6+ to save `amount +5` `modify saves`}"},
    {"property", "{<me> | it} gain/has/have resist <resistances> `topic self` <provided> `resisted_while`"},
    {"reaction", "`event hits` `when crit` <my> {critical hit | crit} deal triple damage [instead of double "
                 "[damage]] `to self` `deal double`"},
    {"reaction", "`event misses` <my> {missed attack | attack that miss} deal `to target` <figure> damage "
                 "`extra_damage`"},
    {"reaction", "`event battle starts` `to self` <me> start each/the/every battle with <figure> "
                 "temporary/temp hp `temp_hp`"},
    {"reaction", "<terms> [,] `event is hit` `to self` {<me> | it} can {take [only] half damage from `take "
                 "half` | force a/an enemy/attacker to reroll `reroll true`} a/an/1 attack that hit it"},
    {"i_do", "is hit by a {critical hit | crit} `event is hit` `when crit`"},
    {0},
};
