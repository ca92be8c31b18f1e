/* What every kind of sentence is made of: who, how much, how long, and on what condition.
 * translate/reading.c says what each fact means. */
#include "sim/import/english/grammar.h"

const Rule COMMON_RULES[] = {
    {"me", "[the/a/an/this] <own_name> [mook] | this creature/monster/mook"},
    {"me_or_it", "<me> | it/him/her/them/she/he/they"},
    {"my", "<me> 's | its/her/his/their"},
    {"alias_use", "the <noun> {'s [next] turn | can make/use/grab | has resist}"},
    {"and", ", and | and | , plus | plus | ,"},
    {"or", ", or | or | ,"},
    {"near", "nearby [or far away] | far away or nearby"},
    {"count", "<number> | <dice>"},
    {"figure", "<count> `amount $` [x/times <number> `scaled $`] [point of]"},
    {"type", "acid/cold/fire/force/holy/lightning/poison/psychic/thunder `type $`"},
    {"type", "negative [energy] `type negative energy`"},
    {"damage_type", "acid/cold/fire/force/holy/lightning/poison/psychic/thunder | negative [energy]"},
    {"die", "[the] [current] [value of the] escalation die ['s] [value]"},
    {"die_multiple", "<die> `amount escalation` | twice/double <die> `amount 2*escalation`"},
    {"die_multiple", "triple <die> `amount 3*escalation` | <number> `amount $*escalation` x/times <die>"},
    {"die_multiple", "<die> x/times <number> `amount $*escalation`"},

    {"condition", "dazed/weakened/stunned/vulnerable/stuck/hampered/confused/helpless/prone"},
    {"reminder", "( -4 [to] [all] {attack [roll] [and defense] | defense} [penalty] )"},
    {"reminder", "( [can] {make only | only make} basic attack )"},
    {"reminder",
     "( make only basic attack ) | ( attack vs/against it have [their] <crit_range> expanded by 2 )"},
    {"reminder",
     "( -4 [to] attack/defense and can not take [any] action ) | ( -4 defense , can not take [any] action )"},

    /* These spell out a state, for a `when` or an `only` that follows. */
    {"state", "{<condition> | staggered/grabbed/engaged} `word $` | unengaged `word free`"},
    {"state", "[already] taking ongoing damage `word taking ongoing damage` | [a] mook `word mook`"},
    {"state", "<creature_type> `word $` | large/huge `word $`"},
    {"state", "[already] taking ongoing acid/cold/fire/force/holy/lightning/poison/psychic/thunder `word "
              "taking ongoing $ damage` damage"},
    {"state", "[already] taking ongoing negative energy damage `word taking ongoing negative energy damage`"},
    {"creature_type",
     "aberration/beast/construct/demon/devil/dragon/elemental/giant/humanoid/ooze/plant/spirit/undead"},
    {"states", "<state> [<or> `word or` <states>]"},
    {"is", "is/are `word is` [not `word not`] [already/currently]"},
    {"hp_limit", "<number> `word hp $ or less` {hp or fewer/less/lower | or fewer/less hp}"},
    {"die_shows",
     "[an] even/odd `when escalation $` [number] | {<threshold> | <number>} `when escalation $`"},
    {"die_shows",
     "<number> `when escalation $+` or more/higher/greater | at least <number> `when escalation $+`"},
    {"die_shows", "<number> `when escalation $ or less` or less/lower/below"},

    {"guard", "<die> [is/show [at]] <die_shows>"},
    {"guard", "[the] target `topic target` `word target` {<is> <states> | has <hp_limit>} `when` [after "
              "{being hit | taking the damage | the attack}]"},
    {"guard", "<me> `topic self` <is> <states> `when`"},
    {"guard", "`word is` [not `word not`] staggered/unengaged/engaged `own_state $` `topic self`"},
    {"guard", "it/she/he/they `word_it` <is> <states> `when`"},
    {"guard", "[the] target `topic target` is engaged with {<number> `when target enemies engaged $+` or "
              "more enemies | more than 1 enemy `when target enemies engaged 2+`}"},
    {"guard", "{[the] target | it} `topic target` is {<smaller> `when target is $` than {<me> | the "
              "<nickname>} | large or bigger/larger `when target is large or huge`}"},
    {"guard", "[the] target `topic target` is the only creature/enemy engaged with <me> `when enemies "
              "engaged 1 and target is engaged with me`"},
    {"guard", "<me> `topic self` is engaged with {<number> `when enemies engaged $+` or more | more than 1 "
              "`when enemies engaged 2+`} enemy/enemies"},
    {"guard", "{<me> | it} [first] move before attacking a/an enemy/creature [that] it was not engaged with "
              "at the start of its turn `charging`"},
    {"guard", "{<me> | it} {has just moved into engagement with the target | [first] move before making this "
              "attack} `charging`"},
    {"guard", "{<me> | it} is not [already] grabbing a/an/another creature/enemy `when is not grabbing`"},
    {"guard", "{more than 1 | 2 or more} <own_name> `kin $` `when target $ engaged 2+` is/are engaged with "
              "the target"},
    {"guard", "{<me> | it} has a higher initiative [than the target] `when target is slower than me`"},
    {"guard", "both dice are <threshold> `when lower die $`"},
    {"guard", "{<me> | it `is_me`} is <status> `when is $`"},
    {"guard", "<status> `when is $`"},
    {"guard", "{<me> and its/their allies | its/their side} outnumber its/their/the enemies `when my side "
              "outnumbers`"},
    {"guard", "{<me> | it `is_me`} has <hp_limit> `when`"},
    {"guard", "{<me> | it `is_me`} is/are at full/maximum hp `when is not hurt` | {<me> | it `is_me`} is/are "
              "damaged/hurt/wounded `when is hurt`"},
    {"guard",
     "[the] target `topic target` is {at full/maximum hp | undamaged/unhurt} `when target is not hurt`"},
    {"guard", "[the] target `topic target` is engaged with {an/another ally | 1 [or more] of <my> allies} "
              "`when target is engaged with ally`"},
    {"guard", "[the] target `topic target` is `word target is` [not `word not`] engaged with <me_or_it> "
              "`word engaged with me` `when`"},
    {"guard", "{it is | this is | during} the first round [of the battle] `when round 1`"},
    {"guards", "<guard> [and <guards>]"},
    {"provided", "{if/when/while | as long as | on turn/round when} <guards>"},
    {"provided", "unless {<me> | it/she/he/they `word_it`} is/are staggered `when is not staggered`"},
    {"provided", "unless [the] target is large or bigger/larger `when target is normal`"},
    {"provided", "unless [the] target `topic target` is `word target is not` <state> `when`"},
    {"provided", "until half the <own_name> mob has been dropped `when not mob 50% or less`"},

    {"provided", "until/unless <die> is/reache <threshold> `when not escalation $` | once <die> is/reache "
                 "<threshold> `when escalation $`"},
    {"provided", "until {<me> | it} is/become staggered `when is not staggered` | once {<me> | it} is/become "
                 "staggered `when is staggered`"},
    {"provided", "on round/turn when/that <guards> | during round/turn when/that <guards>"},
    {"victim", "target/enemy/enemies/creature"},
    {"against", "against/vs <opponent>"},
    {"opponent", "[a/an/any] `word target is` <states> <victim> `when`"},
    {"opponent", "[a/an/any] <victim> `word target is` [that/who is/are] <states> `when`"},
    {"opponent", "[a/an/any] <victim> {with | that/who has/have} `word target` <hp_limit> `when`"},
    {"opponent", "[a/an/any] <victim> [that/who is/are] engaged with {an ally | [1 [or more] of] <my> "
                 "allies} `when target is engaged with ally`"},
    {"opponent",
     "{undead `when target is undead` | humanoid `when target is humanoid` | mook `when target is mook`}"},
    {"opponent", "a/an/any <victim> {it is grabbing | it has grabbed} `when target is grabbed by me`"},
    {"opponent", "[a/an/any] <victim> {with | that/who has/have} a lower initiative [than <me_or_it>] `when "
                 "target is slower than me`"},
    {"opponent", "[a/an/any] <victim> `word target is` [<states> or `word or`] that/who has/have a/an "
                 "[ongoing] condition [( <condition> , for instance/example )] `word dazed or weakened or "
                 "stunned or vulnerable or stuck or hampered or confused or helpless` `when`"},
    {"opponent", "[a] `word target is` <race> `when`"},

    {"opponent",
     "[a/an/any] <victim> {it is | <me> is} not engaged with `when target is not engaged with me`"},
    {"opponent", "[a/an/any] <victim> {with | that/who has/have} a higher initiative [than <me_or_it>] `when "
                 "target is not slower than me`"},
    {"save", "[normal] save `until save` [11+ | ( 11+ )] end <both> [[,] 11+ | ( 11+ )]"},
    {"save", "easy save `until easy save` [6+ | ( 6+ )] end <both> [[,] 6+ | ( 6+ )]"},
    {"save", "hard save `until hard save` [16+ | ( 16+ )] end <both> [[,] 16+ | ( 16+ )]"},
    {"save",
     "difficult save `until hard save` end <both> [[,] 16+ | ( 16+ )] | easy save 6+ `until easy save` end"},
    {"both", "[both/all `both` [effect]]"},
    {"duration", "( <save> ) | , <save>"},
    {"duration", "until [the] end/start `word $ of` of {its/their/his/her | the target 's} next turn `word "
                 "its next turn` `until`"},
    {"duration",
     "until [the] end/start `word $ of` of {<me> | the <nickname>} 's next turn `word my next turn` `until`"},
    {"duration", "{until [the] end of | for the rest of} [the/this] battle `until end of battle`"},

    {"stat",
     "{attack [roll] | hit} `modify attack` | ac/pd/md/damage `modify $` | defense `modify defenses`"},
    {"stat", "{save | saving throw} `modify saves` | disengage [check/attempt] `modify disengage`"},
    {"stats", "[all] [its/their/his/her] <stat> [<and> [to] <stats>]"},
    {"boost", "[a/an] <signed> `amount $` {bonus/penalty to/on <stats> | <stats> bonus/penalty | to <stats> "
              "| <stat>}"},
    {"boost", "a `amount escalation` bonus to <stats> equal to <die>"},
    {"boost", "a/an `amount escalation` <stat> bonus equal to <die>"},
    {"boosts", "<boost> [( non cumulative )] [<and> <boosts>]"},
    {"boosts", "a {cumulative <signed> `amount $` | <signed> `amount $` cumulative} {bonus/penalty to "
               "<stats> | <stats> bonus/penalty} `stacks`"},
    {"crit_range", "{crit | critical [hit]} range"},
    {"widens", "{expand/increase | is expanded/increased} by <number> `amount +$` `modify crit_range`"},
    {"widens", "{expand to | is} <crit_from>"},
    {"adds_die",
     "[can] [also] {add <die> to <my> attack [roll] | use <die> [for/on/with <my> attack [roll]]}"},
    {"race",
     "dwarf/dwarves `word dwarf` | elf/elves `word elf` | gnome `word gnome` | halfling `word halfling`"},
    {"widens", "{expand/increase | is expanded/increased} by [a number equal to] <die> `amount escalation` "
               "`modify crit_range`"},
    {"level_limit",
     "<number> `word level $ or less` or lower/less/below | <number> `word level $+` or higher/more/above"},
    {"ceiling",
     "( cumulative ) `stacks` | ( max/maximum [bonus] [of] <signed> `stacks $` [, <signed> `stacks $`] )"},
    {"ceiling", "( cumulative [up] to <signed> `stacks $` )"},
    {"ban", "disengage `amount disengage` | make [any] opportunity attack `amount make opportunity attacks` "
            "| be intercepted `amount be intercepted`"},
    {"ban", "{heal using | use/spend} [a/any | its/their [own]] recovery/recoveries `amount use recoveries`"},
    {"ban", "{heal | be healed | regain hp} {[to] above half [of] its/their maximum hp `amount heal above "
            "half` | `amount heal`}"},
    {"cannot", "can not <ban> `modify cannot`"},
    {"duration", "for the rest/remainder of [the/this] battle/fight `until end of battle` | until [the] end "
                 "of [the/this] fight `until end of battle`"},
    {"duration", "until after the battle `until end of battle`"},
    {"a_save", "a/an [immediate] {[normal] save `word save` [( 11+ )] | easy save `word easy save` [( 6+ )] "
               "| hard save `word hard save` [( 16+ )]}"},
    {"guard", "[it is] used against {a single | only 1} target/enemy `when targets 1`"},
    {"guard", "{<me> | it} is engaged with {a single | only 1} enemy `when enemies engaged 1`"},
    {"guard",
     "{the attacker | it} used another action this turn before the attack `when attacker has acted`"},
    {"opponent",
     "[a/an/any] <victim> [that/who is/are] engaged with <me_or_it> `when target is engaged with me`"},
    {"unresisting", "that/who do/does not resist <type> `not_resisting` [damage]"},
    {"guard", "<me> was <status> `when is $` when it attacked"},
    {"present", "while [battling] 1 or more <own_name> [are in a/the battle] `once_for_all`"},
    {"opponent", "[a/an/any] <victim> [that/who is/are] at full/maximum hp `when target is not hurt`"},
    {"opponent", "[a/an/any] <victim> [that/who is/are] not `word target is not` <states> `when`"},
    {"guard", "{<me> | it} [has] [just] moved to engage the target this turn `charging`"},
    {"guard", "<me> is {in the battle | alive/standing/present}"},
    {"provided", "during/in/on the first round [of [a/the] battle] `when round 1`"},
    {"save", "{easy `until easy save` save [,] 6+ | [normal] save `until save` [,] 11+ | hard `until hard "
             "save` save [,] 16+} [,] end <both>"},
    {"save", "{6+ `until easy save` | 11+ `until save` | 16+ `until hard save`} save end <both> | save end "
             "{[,] 6+ `until easy save` | [,] 16+ `until hard save`}"},
    {"duration", "until {it/they | the target} save `until save` | until its/their next turn end `until end "
                 "of its next turn`"},
    {"level_multiple", "<my_own> level `amount level` | twice/double <my_own> level `amount 2*level` | "
                       "triple <my_own> level `amount 3*level`"},
    {"my_own", "<me> 's | its `is_me`"},
    {"guard", "engaged with {<number> `when enemies engaged $+` or more | more than 1 `when enemies engaged "
              "2+`} enemy/enemies `is_me`"},
    {"crit_from",
     "{16+ `amount +4` | 17+ `amount +3` | 18+ `amount +2` | 19+ `amount +1`} `modify crit_range`"},
    {0},
};
