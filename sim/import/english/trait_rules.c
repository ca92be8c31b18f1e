/* Traits that say what a creature is, what it always has, and what it may choose to do. */
#include "sim/import/english/grammar.h"

const Rule TRAIT_RULES[] = {
    {"trait",
     "<property> | <attack_limit> | <standing> `standing` | <reaction> | <power> | <stock> | <restatement>"},
    {"shared_subject", "[<provided> ,] <me>"},

    /* A label that states the trait by itself. */
    {"trait_label", "resist/resistance [to] <resistances> | <resisted> resistance <threshold> `resist $`"},
    {"trait_label",
     "vulnerability/vulnerabilities/vulnerable [to/:] <weaknesses> | immune/immunity [to/:] <immunities>"},
    {"trait_label", "resist/resistance : [resist] <resistances>"},
    {"bare_label",
     "<trait_label> | escalator `escalator` | fear [aura] [(/:] <number> `fear $` hp [or fewer/less] [)]"},

    {"property", "<me_or_it> has/have resist <resistances> [to all damage] [<exceptions>] [( <resisting> )]"},
    {"property", "<resisting> | <trait_label>"},
    {"property", "<me_or_it> is/are [also] immune to <immunities> [and {has resist | resist} <resistances>]"},
    {"property", "<me_or_it> {resist <resistances> | is/are vulnerable to <weaknesses>}"},
    {"property", "<me_or_it> can not be <afflictions>"},
    {"property", "<me_or_it> {take no | do/does not take | ignore} {miss damage | damage from missed attack} "
                 "`immune miss damage`"},
    {"property", "<me_or_it> {do/does not | never} provoke opportunity attack `immune opportunity attacks`"},
    {"property", "when an attack applies a condition to <me_or_it> [( <examples> )] , that condition does "
                 "not affect it `immune conditions`"},
    {"property", "non organic <own_name> are immune to <immunities>"},
    {"property", "[<me> has a fear aura :/—] <frightened> [it] is/are dazed [<reminder>] and {do/does/can "
                 "not} add/use <die> [to their/its attack [roll]]"},
    {"property", "<me_or_it> <adds_die> `escalator`"},
    {"property", "`topic self` <provided> , {<me> | it} gain/has/have resist <resistances> `resisted_while`"},
    {"property", "<resisted> attack against <me_or_it> must roll a natural <threshold> `resist $` [attack "
                 "roll] or the attack do/deal [only] half damage"},
    {"property",
     "<me_or_it> {do/does not | never} take/suffer opportunity attack `immune opportunity attacks`"},
    {"property", "{critical hit | crit} against <me_or_it> deal [only] normal damage `immune crits` | "
                 "<me_or_it> treat {critical hit | crit} as normal hit `immune crits`"},
    {"property", "<me_or_it> ignore the <afflictions_named> condition | <me_or_it> take no {damage from "
                 "<type> [attack] | <type> damage} `immune`"},
    {"property", "enemies can not make opportunity attack against <me_or_it> `immune opportunity attacks`"},
    {"property", "{<me> | it} gain/has/have resist <resistances> `topic self` <provided> `resisted_while`"},
    {"property", "<me_or_it> has/have resist <resistances> against {attack {targeting | that target | "
                 "against} <defenses> `unresisted` | opportunity attack `unresisted opportunity attack`}"},
    {"property", "attack that deal <resisted> damage deal [only] half damage to <me_or_it> unless they roll "
                 "a natural <threshold> `resist $`"},

    {"resistances", "[to] <resisted> [damage/attack] <threshold> `resist $` [<and> [resist] <resistances>]"},
    {"resisted", "<resistible> [{<and> | <or>} <resisted>]"},
    {"resistible", "<type> `resisted` | [all] damage `resisted all` | all `resisted all`"},
    {"resistible", "melee/close `resisted $` | ranged `resisted ranged or spell` | spell `resisted spell or "
                   "close` | weapon `resisted melee or ranged`"},
    {"resistible", "limited `resisted limited attack`"},
    {"resistible", "energy `resisted all` `type untyped` `excepted`"},
    {"resistible", "non spell `resisted melee or ranged`"},
    {"resistible", "opportunity `resisted opportunity attack`"},
    {"exceptions", "except <excepted> [, which damage it normally]"},
    {"exceptions", "except <excepted> and melee {weapon damage `unresisted not melee` | attack against ac "
                   "`unresisted close or ranged or spell or vs pd or vs md`} [, which damage it normally]"},
    {"exceptions", "( including acid/cold/fire/holy/lightning/poison/psychic/thunder damage ) <exceptions>"},
    {"excepted", "<type> `excepted` [damage] [and/or <excepted>]"},
    {"resisting", "when {a/an <resisted> [attack or <resisted>] | any/an `resisted all`} attack [( not an at "
                  "will attack )] target/hit <me_or_it> , the attacker must roll a natural <threshold> "
                  "`resist $` [on the attack roll] or it {only deal | deal only} half damage"},
    {"resisting",
     "when a/an <resisted> attack target/hit <me_or_it> , the attacker must roll a [natural] <threshold> "
     "`resist $` [on the attack roll] or {<me> [only] take | it [only] deal} [only] half damage"},
    {"weaknesses", "<type> `vulnerable_to` [damage] [<and> <weaknesses>]"},

    {"immunities", "[to] <immunity> [<and> <immunities>]"},
    {"immunity", "opportunity attack `immune opportunity attacks` | [all] ongoing damage `immune ongoing`"},
    {"immunity", "[all] effect `immune conditions` `immune ongoing` | [all] condition `immune conditions`"},
    {"immunity",
     "{critical hit | crit} `immune crits` | miss damage `immune miss damage` | fear `immune fear`"},
    {"immunity", "<type> `immune` [damage] | [being] <condition> `immune $`"},
    {"immunity", "confusion `immune confused` | [being] grabbed `immune grabbed`"},
    {"afflictions", "{[made] {<condition> | grabbed} `immune $` | touched by ongoing damage `immune "
                    "ongoing`} [<or> <afflictions>]"},
    {"afflictions_named", "<condition> `immune $` [<and> <afflictions_named>]"},
    {"examples", "{<condition> | ongoing damage `immune ongoing` | etc} [, <examples>]"},

    {"frightened",
     "while engaged with <me_or_it> , enemies <few_hp> | enemies engaged with <me_or_it> <few_hp>"},
    {"frightened", "enemies <few_hp> [that/who are] engaged with <me_or_it>"},
    {"frightened", "while engaged with <me_or_it> , if the target has <number> `fear $` hp or fewer/less ,"},
    {"few_hp", "{with | that/who have} <number> `fear $` {hp or fewer/less | or fewer/less hp}"},
    {"few_hp", "{with | that/who have | that/who are} {fewer/less than | below} <number> `fear_below $` hp"},

    {"restatement", "you can damage {<me> | 1 | it} , but that is about it"},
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
    {"attack_limit", "<me> can use <attack> `limits $` `argument_attack $` <frequency> , but if it does not "
                     "use {it | its <nickname>} on consecutive round/turn , it lose its remaining <attack> "
                     "attack/use for the battle `when lapsed 0` `stock unbroken`"},

    {"standing", "`topic self` [<provided> ,] <edges> [[,] `throughout` <provided>]"},
    {"standing", "while a/an enemy has `word target` <hp_limit> `when` , `to self` it take a <penalty> "
                 "`amount $` penalty `modify defenses` to limited attack `when limited attack` against <me>"},
    {"standing", "`topic self` when a/an creature/enemy attack <me> , <provided> , <edges>"},
    {"standing",
     "`topic self` <provided> , <me> can <long_colour> as a move action [, <long_colour>] . it can not be "
     "intercepted when/while <noun> `to self` `amount be intercepted` `modify cannot`"},
    {"standing", "`topic self` when <me> attack <opponent> , <edges>"},
    {"edges", "<edge> [`alone` <against> | <for_each_ally>] [{<and> | [,] but} <edges>]"},
    {"edge", "`to self` {<me> `topic self` | [it/she/he/they] `is_me`} {gain/get/has/have/take <boosts> "
             "[`alone` <attack_scope>] | <adds_die> `amount escalation` `modify attack`}"},
    {"edge",
     "`to self` {<me> | [it/she/he] `is_me`} deal {<bonus> `amount +$` | <count> `amount +$` extra | an "
     "extra <count> `amount +$`} damage `modify damage` [with <my> attack | `alone` with <kind> attack]"},
    {"edge", "`to self` {<my> <crit_range> | the <crit_range> of/for {<my> [<kind>] attack | [<kind>] attack "
             "by <me> [<noun>] `all_attacks`}} [`henceforth` with {attack against ac/pd/md `when vs $` | "
             "<kind> attack} | `henceforth` <against>] <widens>"},
    {"edge", "`to self` <me> gain/get a <signed> `amount $` `modify attack` `alone` bonus to/with {<kind> | "
             "opportunity `when opportunity attack`} attack"},
    {"edge", "`to self` enemies [engaged with <me_or_it>] take a <signed> `amount $` penalty to disengage "
             "[check/attempt] [against/from <me_or_it>] `modify enemy_disengage`"},
    {"edge", "`to self` {<me> | it} [can] roll {2d20 | 2 1d20} with/for/on [each/its] [<kind> | <attack> "
             "`using $`] attack [roll] [it make] and use/take the {higher/better/best roll/result | result "
             "it prefer} `amount best of 2` `modify roll`"},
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
    {"edge", "`to self` `is_me` <boosts>"},
    {"edge", "`to self` {<me> | it} gain/get a <signed> `amount $` `modify attack` bonus to attack [roll] "
             "with this ability/attack"},
    {"edge", "`to self` {<me> | it} take a <signed> `amount $` `modify attack` penalty to the attack roll "
             "but gain a <signed> `amount $` `modify damage` bonus to the damage"},
    {"edge", "`to self` the <crit_range> of the attack <widens>"},
    {"edge",
     "`to self` {<me> | it} automatically succeed on [all] disengage check `amount +100` `modify disengage`"},
    {"edge", "`to self` {<me> | it/she/he/they `is_me`} <cannot>"},
    {"edge", "`to engaged enemies` [staggered `among is staggered` `to engaged enemies`] enemies can not "
             "disengage from <me_or_it> `amount disengage` `modify cannot`"},
    {"edge", "`to self` {<me> | it} gain/get <boosts> against the attack"},
    {"edge", "`to self` <my> {<attack> `using $` [attack] | [<kind>] attack} deal {<bonus> `amount +$` "
             "[extra] | [an] extra <count> `amount +$` | <count> `amount +$` extra} damage `modify damage`"},
    {"edge", "`to self` enemies with a lower initiative than <me_or_it> take a <signed> `amount $` penalty "
             "to disengage [check/attempt] [against/from <me_or_it>] `modify enemy_disengage` `alone` `when "
             "target is slower than me`"},
    {"edge", "`to engaged enemies` enemies engaged with <me_or_it> take a <signed> `amount $` penalty to "
             "attack `modify attack` `alone` {any other enemy/creature than | any enemy/creature other than "
             "| anyone else than} <me_or_it> `when target is not me`"},
    {"edge", "`to self` {<me> | it} add <die> to <my> damage [roll] `amount escalation` `modify damage`"},
    {"edge", "<group> `to` {gain/get/has/have/take <boosts> | can not add/use <die> `amount add escalation` "
             "`modify cannot`}"},
    {"edge", "`to self` {{<me> | it} score a critical hit | <my> attack crit} on [a] [natural] <crit_from> | "
             "`to self` {<me> | it} has a <crit_range> of <crit_from>"},
    {"edge", "`to self` enemies take a <penalty> `amount $` penalty to attack [against] <me_or_it> `modify "
             "defenses`"},
    {"edge", "`to self` disengage check/attempt against/from <me_or_it> take a <signed> `amount $` penalty "
             "`modify enemy_disengage`"},
    {"edge", "`to self` <me> {can disengage on [a] 6+ `amount +5` `modify disengage` | [only] need [only] "
             "[to roll] [a] 6+ to `amount +5` {save `modify saves` | disengage `modify disengage`}}"},
    {"edge", "`to self` <me> use <die> `amount escalation` `modify attack` , and {any/each enemy engaged "
             "with it `to engaged enemies` | each staggered adventurer/enemy `among is staggered` `to all "
             "enemies`} does not `amount add escalation` `modify cannot`"},
    {"edge", "`to all enemies` [the] enemies do not add <die> to [their] attack [roll] `amount add "
             "escalation` `modify cannot` , but it does `to self` `amount escalation` `modify attack`"},
    {"edge", "`to self` <me> add <die_multiple> to its save `modify saves`"},
    {"edge", "`to allies` <my> allies gain/get <boosts> against any creature/enemy it is grabbing `alone` "
             "`when target is grabbed by me`"},
    {"edge", "`to self` the <crit_range> of/for <own_name> <widens>"},
    {"for_each_ally", "for each other {ally | <own_name> `kin $`} engaged with the target ( max/maximum [of] "
                      "<signed> `per_ally $` [bonus] )"},
    {"for_each_ally", "{for each | per} other {ally | <own_name> `kin $`} engaged with the target [it is "
                      "attacking] `per_ally` `partly`"},
    {"for_each_ally", "per other {ally | <own_name> `kin $`} engaged with the target [it is attacking] ( "
                      "max/maximum [of] <signed> `per_ally $` [bonus] )"},
    {"attack_scope", "against {<kind> | opportunity `when opportunity attack`} attack"},

    {"power", "[<terms> [,]] [<actor> can] <attacks> [[,] <terms>]"},
    {"power", "[<terms> [,]] <me> `to self` can <predicate> [[,] <terms>]"},
    {"power", "<terms> , <clauses>"},
    {"exemption", "{enemies/creature/anyone that/who resist `word not resists` <type> `word_type` [damage] | "
                  "<own_name> `kin $` `word is not $`} ignore {this effect/ability | [the] damage from "
                  "<title> | this <title>} `spares`"},
    {0},
};
