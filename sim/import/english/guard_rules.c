/* On what condition something holds, and against whom. */
#include "sim/import/english/grammar.h"

const Rule GUARD_RULES[] = {
    /* These spell out a state, for a `when` or an `only` that follows. */
    {"state", "{<condition> | staggered/grabbed/engaged} `word $` | unengaged `word free`"},
    {"state",
     "[already] taking/suffering ongoing damage `word taking ongoing damage` | [a] mook `word mook`"},
    {"state", "<creature_type> `word $` | large/huge `word $`"},
    {"state", "[already] taking/suffering ongoing acid/cold/fire/force/holy/lightning/poison/psychic/thunder "
              "`word taking ongoing $ damage` damage"},
    {"state", "[already] taking ongoing negative energy damage `word taking ongoing negative energy damage`"},
    {"creature_type",
     "aberration/beast/construct/demon/devil/dragon/elemental/giant/humanoid/ooze/plant/spirit/undead"},
    {"states", "<state> [<or> `word or` <states>]"},
    {"is", "is/are `word is` [not `word not`] [already/currently]"},
    {"hp_limit", "<number> `word hp $ or less` {hp or fewer/less/lower | or fewer/less hp}"},
    {"level_limit",
     "<number> `word level $ or less` or lower/less/below | <number> `word level $+` or higher/more/above"},
    {"race",
     "dwarf/dwarves `word dwarf` | elf/elves `word elf` | gnome `word gnome` | halfling `word halfling`"},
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
    {"guard", "[it is] used against {a single | only 1} target/enemy `when targets 1`"},
    {"guard", "{<me> | it} is engaged with {a single | only 1} enemy `when enemies engaged 1`"},
    {"guard",
     "{the attacker | it} used another action this turn before the attack `when attacker has acted`"},
    {"guard", "<me> was <status> `when is $` when it attacked"},
    {"guard", "{<me> | it} [has] [just] moved to engage the target this turn `charging`"},
    {"guard", "<me> is {in the battle | alive/standing/present} `topic self`"},
    {"guard", "engaged with {<number> `when enemies engaged $+` or more | more than 1 `when enemies engaged "
              "2+`} enemy/enemies `is_me`"},
    {"guard", "it `word_it` is `word is` [not `word not`] engaged with <me> `word engaged with me` `when`"},
    {"guard", "{<me> | it `is_me`} is grabbing a/an enemy/creature `when is grabbing`"},
    {"guard",
     "{<me> | it `is_me`} is unengaged and move to engage an enemy [( <some_colour> )] `when is free`"},
    {"guard", "this is the first time {<me> | it} has attacked the target this battle `when target is not "
              "attacked before` `stock attacked`"},
    {"guard", "[the] target `topic target` {has been | was} `word target is` <hit_before> `when`"},
    {"guard", "[the] target `topic target` was already `word target is` <states> `when`"},
    {"guard", "{<me> | it `is_me`} has at least 1 ally [in the battle] `when allies 1+`"},
    {"guard", "[{<me> | it `is_me`}] does not already have a creature/enemy grabbed `when is not grabbing`"},
    {"guards", "<guard> [and <guards>]"},

    {"provided", "{if/when | {while | as long as} `meanwhile`} <guards>"},
    {"provided", "unless {<me> | it/she/he/they `word_it`} is/are staggered `when is not staggered`"},
    {"provided", "unless [the] target is large or bigger/larger `when target is normal`"},
    {"provided", "unless [the] target `topic target` is `word target is not` <state> `when`"},
    {"provided", "until half the <own_name> mob has been dropped `when not mob 50% or less`"},
    {"provided", "until/unless {<die> | the die} is/reache <threshold> `when not escalation $` | once <die> "
                 "is/reache <threshold> `when escalation $`"},
    {"provided", "until {<me> | it} is/become staggered `when is not staggered` | once {<me> | it} is/become "
                 "staggered `when is staggered`"},
    {"provided", "on/during [the] round/turn when/that/where <guards>"},
    {"provided", "during/in/on the first round [of [a/the] battle] `when round 1`"},
    {"provided", "provided [that] <guards>"},
    {"present", "while [battling] 1 or more <own_name> [are in a/the battle] `once_for_all`"},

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
    {"opponent",
     "[a/an/any] <victim> [that/who is/are] engaged with <me_or_it> `when target is engaged with me`"},
    {"opponent", "[a/an/any] <victim> [that/who is/are] at full/maximum hp `when target is not hurt`"},
    {"opponent", "[a/an/any] <victim> [that/who is/are] not `word target is not` <states> `when`"},
    {"opponent", "attack by/from <opponent>"},
    {"opponent", "[a/an/any] <victim> that/who has been <condition> `argument $` `when target is once $` and "
                 "[has] saved against it this battle `stock shaken off`"},
    {"unresisting", "that/who do/does not resist <type> `not_resisting` [damage]"},

    {"kind", "melee/close `when $` | ranged `when ranged or spell` | spell `when spell or close` | close "
             "and/or ranged `when close or ranged or spell`"},
    {"defenses", "ac/pd/md `word vs $` [or `word or` <defenses>]"},
    {"score", "strength `word str` | constitution `word con` | dexterity `word dex` | intelligence `word "
              "int` | wisdom `word wis` | charisma `word cha`"},
    {"above_score", "`word natural above` [is] {above/over | higher/greater than} [[the] target 's] <score> "
                    "[attribute/score] `when`"},
    {"hit_before", "hit by [at least 1 | a/an/its] <attack> `word struck by` `word_attack $` "
                   "`argument_attack $` [attack] {[earlier] {in the | this} battle `argument end of battle` "
                   "| last turn/round `argument end of my next turn`} `stock struck by`"},
    {0},
};
