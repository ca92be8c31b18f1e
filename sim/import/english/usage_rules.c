/* When an ability may be used, how often, and with what action. */
#include "sim/import/english/grammar.h"

const Rule USAGE_RULES[] = {
    {"usage_label",
     "limited use/usage | quick use `action quick` | [special] trigger | usage/use/requirement/recharge"},

    {"usage", "[<permission>] <terms> [, as <me> <narration>]"},
    {"usage", "this ability/power/attack [only] require [only] a quick action `action quick` [( <frequency> "
              ")] [to use | instead of a standard action `topic self` <provided>]"},
    {"usage", "( hitting the same target twice with <attack> `argument_attack $` give [the] <attack> "
              "`argument_attack $` [attack] a <signed> `argument $` bonus [.] ) `stock set up twice`"},
    {"permission", "{<me> | it} can [only] use/make {this attack/power/ability | it | <attack> `limits $` "
                   "[attack]} [only]"},
    {"permission", "[this attack/power] can [only] be used/made [only] | usable/use [only] | only"},
    {"terms", "<term> [[,/;] [and/but] [only] <terms>]"},
    {"term",
     "<frequency> [per <own_name> [mook]] | <action> | ( <terms> ) | `topic self` <provided> | <event>"},
    {"term", "[a] quick/standard `action $` action | at will | recharge <threshold> `uses recharge $` [after "
             "battle]"},
    {"term", "{never/not | can not be used/made} [on/in] {{2 turn/round | twice} in a row | [2] consecutive "
             "turn/round} `uses not twice running`"},
    {"term", "<number> `times $` per round/turn [,] {as [separate] | each as/requiring a} quick action "
             "`action quick`"},
    {"term", "{<me> | it} must {use/spend its move action | have its move action available} `uses standard` "
             "`uses move` [to use/make {this attack | <attack> `limits $`}] [<goes_to>]"},
    {"term", "[{this/the attack | it}] require/use/need/take {a | <my>} move action `uses standard` `uses "
             "move` [<goes_to>]"},
    {"term",
     "during its first turn [of a/the battle] and/or when <die> is even/odd `when round 1 or escalation $`"},
    {"term", "during its turn"},
    {"term", "not while staggered `when is not staggered`"},
    {"term", "can not be used until <die> is/reache <threshold> `when escalation $`"},
    {"goes_to", "[,] {which take it | to move | and move it | moving} to [engage] a random [nearby] enemy "
                "`pick random`"},

    {"frequency",
     "[only] {once `word 1` | twice `word 2` | thrice `word 3` | <count> `word $` [time/x]} <period> `uses`"},
    {"frequency", "daily `uses 1 per day`"},
    {"period",
     "per/a/each/every battle/round/turn/day `word per $` | per/a/each/every fight `word per battle`"},
    {"action", "as [a/an] free/quick/interrupt/standard `action $` action"},

    {"group_tag", "group ability"},
    {"group_rule",
     "for every <number> `word 1 per battle for every $` `uses` <own_name> in the battle ( round up [, "
     "ignore mook] ) , 1 of them can use <title> {[<action>] once | once <action>} during the battle"},
    {0},
};
