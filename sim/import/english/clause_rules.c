/* The sentences of a hit or a rider, and the clauses that they are made of. */
#include "sim/import/english/grammar.h"

const Rule CLAUSE_RULES[] = {
    /* Before the rest, which would take its "while" for a guard. */
    {"rider", "`clause` <with_the_ongoing>"},
    {"rider", "[<frequency> ,] [<provided> ,] [in addition ,] <clauses> [( <frequency> )]"},
    {"rider", "{damage and effect | the effect} depend on the [natural] roll"},
    {"rider",
     "`as_above` as above [,] {and/plus <clauses> | but `to target` `above_until` {<save> | <duration>}}"},
    {"rider", "if both [<nickname>] hit [during the same turn] `streak hit` , <clauses>"},
    {"rider", "<me> <long_colour> ; <clauses>"},
    {"rider", "`clause` <greater_blow> `lastly` <provided> ;/, [or] `clause` <figure> [<type>] damage "
              "`damage` {otherwise | if {not | it/they do/does/is/are not}} `lesser_first`"},
    {"rider", "<clauses> . {this/that use of <attack> | it | this/that attack} do/does not count "
              "toward/towards/against {the/its [<number> per battle/day] limit | its uses} `uncounted`"},
    {"rider",
     "`clause` `to self` if {<my> | the <nickname> 's} next melee/ranged/close `verb attacks and $` attack "
     "is a <roll> `when $` , it {is | become} a critical hit [instead] `crit true` `next_attack`"},
    {"rider", "<by_chance> <clauses>"},
    {"rider", "{[<actor> can | the target must/can] choose 1 : | the target choose between} `either` "
              "<clauses> [;/,] or `otherwise` <clauses>"},
    {"rider", "<clauses> . if the rerolled attack is also a `henceforth` <roll> `when $` , <clauses> [, but "
              "it does not get to make another attack]"},
    {"rider", "<clauses> . {<grab_rules> | <exemption>}"},
    {"rider", "the target is marked for <noun> ; <clauses>"},
    {"rider", "`clause` <greater_blow> , but no `to target` <undone> effect"},
    {"by_chance", "there is a/an <number> `when chance $%` % chance that | roll a <sides> `verb $` ./;/: on "
                  "a/an <threshold> `die_shows $` ,"},
    {"sequel", "when the target save <saved> [,] `clause` {it | the target} `to target` `adds` <predicates>"},

    {"clauses", "<clause> [<more_clauses> | [,] from/as/released {<colour> | <reason>} | <aside> | ( "
                "that/because/so/which <reason> )]"},
    {"more_clauses",
     "{<and> | ; `afresh` | [,/;] [and] then} {<clauses> | if `henceforth` <guards> , <clauses>}"},
    /* "20 damage, or 30 damage against a staggered target" */
    {"more_clauses", ",/; or `clause` <greater_blow> `lastly` {<against> | <provided>}"},
    {"more_clauses", "( [or] `clause` <greater_blow> `lastly` {<against> | <provided>} ) [<more_clauses>]"},
    {"more_clauses", "[,] and `apart` `to target` <bonus> `amount $` damage `extra_damage` <for_each_ally>"},
    {"more_clauses", "before {<me> | it} die | from a counter attack"},
    {"more_clauses", "( see below/above ) [<more_clauses>] | as well"},
    {"more_clauses", ", but `clause` <just_me> `to self` `topic self` `adds` <predicates>"},
    {"more_clauses", "by <reason>"},
    {"clause", "`clause` <statement> [`lastly` {<provided> | `of_this_target` <against>}]"},

    /* With no verb, "10 damage, and 5 damage to each enemy" leaves the 10 to the target. */
    {"statement",
     "[also `adds`] `to target` {<blow> [and <ongoing_blow> `partly`] to <others> `aim` | <blows>}"},
    {"statement", "[also `adds`] deal `to target` <dealt>"},
    {"statement", "[[the] target take] `to target` half damage `half half`"},
    {"statement", "<subject> [each] `adds` <predicates>"},
    {"statement", "[as a free action ,] {<actor> | `by_nobody`} [can] [then] <attacks>"},
    {"statement", "{<me> | the/this attack | it `is_me`} [can] [also `adds`] deal/do/does/inflict `to "
                  "target` <dealt> [anyway]"},
    {"statement", "{<me> | the/this attack} deal/do/does double damage `to self` `deal double`"},
    {"statement", "{<me> | it `is_me`} [can] [also] grab the target `to target` `condition grabbed`"},
    {"statement", "<me> pop the target `to target` `pop_free true` {free | off [of] it `from_me`}"},
    {"statement", "both <me> and {the target | its target} take `adds` `to target` <blow> `to self` `again`"},
    {"statement", "{the target and <me> | <me> and the target} each/both take `adds` `to target` <blow> `to "
                  "self` `again`"},
    {"statement",
     "the target and 1 other nearby enemy [each] take `adds` `to target` <blow> `to other enemy` `again`"},
    {"statement", "`to self` {<die> increase | increase <die>} by <number> `escalation $` [( cumulative )]"},
    {"statement", "`to self` {<die> decrease | decrease/reduce <die>} by <number> `escalation -$`"},
    {"statement", "`to self` <my> <crit_range> <widens> <duration>"},
    {"statement", "<greater_hit>"},
    {"statement", "[also] deal `to target` `adds` <blow> to the target and [to] <group> `to` `again`"},
    {"statement", "{<me> | the/this attack} [also] deal `to target` `adds` <blow> to the target and [to] "
                  "<group> `to` `again`"},
    {"statement", "`to target` <blow> to the target and [to] <group> `to` `again`"},
    {"statement", "`to target` add <die> to the damage `amount escalation` `extra_damage`"},
    {"statement",
     "{<actor> | `by_nobody`} [can] make/use [a/an/its] <attack> `ready $` [attack] <next_turn>"},
    {"statement", "<me> regain the use of [its] <attack> `regain $` [attack] [if it is expended] [and can "
                  "use it during its next turn]"},
    {"statement",
     "`to self` <me> gain a second standard action this turn [, but not a third] `attack basic` `once_more`"},
    {"statement", "<foreword> [,] <statement> `until_said` [<not_cumulative>]"},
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
    {"statement", "{<group> `to` `by_allies` | any <own_name> `kin $` `among is $` `to allies` `among is "
                  "engaged with target` engaged with the target} can {make a/an <basic_attack> [against it] "
                  "| attack it `attack basic`} as a/an free/interrupt action"},
    {"statement", "[as a free action ,] <actor> can move ( or choose not to move ) and <attacks>"},
    {"statement", "`to self` {the/this attack | it} {is | become} a critical hit [instead] `crit always`"},
    {"statement",
     "until the end of its next turn , `to target` the target is affected by <my> fear aura even if it has "
     "more than <number> hp `condition fear` `while_engaged` `until end of its next turn`"},
    {"statement", "`to target` {the target | it} is/are <conditions> while {it is | they are} engaged with "
                  "<me> `while_engaged` `until end of battle`"},
    {"statement", "`to self` reroll the attack `attack this` `one_roll` `once_more` `in_its_place` against a "
                  "random nearby {creature `word random creature` | enemy `word random enemy`} `aim`"},
    {"statement", "<my> <some_colour> take over and <statement>"},
    {"statement", "the closest/nearest target hit `to target` <predicates> `subject_uses 1 per turn`"},
    {"statement", "{<actor> | `by_nobody`} [can] <attacks> , then it take `clause` `to self` `adds` <blow>"},
    {"statement", "`to self` roll/make {a/an | 1} {second `once_more` | third/fourth/fifth `once_more` "
                  "`one_roll` | extra/additional} <attack> `attack $` [attack] <manner>"},
    {"statement",
     "{teleport <me> | <me> teleport} into engagement with the target `to target` `engage true`"},
    {"statement", "`to self` {<me> | it} prevent <die> from increasing at the start of the next round "
                  "`stalls` `stock stalling`"},
    {"statement",
     "`to self` <die> does not increase [at the start of] [the] next round `stalls` `stock stalling`"},
    {"statement", "{each/every time | when} the target <deed> this battle , `verb end of battle` {it | the "
                  "target} `to target` [<some_colour> and] take <blow> `whenever` `until_said`"},
    {"statement",
     "`to self` the attack {target | is [made] against} ac/pd/md `defense $` instead [of ac/pd/md]"},
    {"statement",
     "`to self` {the attack | it} miss {and has no effect `negate attack` | [instead] `negate hit`}"},
    {"statement", "`to self` <me> [can] negate the attack `negate attack` [( no damage or effect )]"},
    {"statement", "<long_colour> that [also] <afflicts> {the target | it/them} <duration>"},
    {"statement", "<long_colour> , <afflicting> {the target | it/them} <duration>"},
    {"statement", "<long_colour> leave the target `to target` <conditions> <duration>"},
    {"statement",
     "<long_colour> , causing/dealing `to target` `adds` <blows> to <others> `aim` [<duration>]"},
    {"statement", "<long_colour> , causing/dealing `to engaged enemies` `adds` <blow> to anyone/anybody it "
                  "is engaged with and [to] <count> `word $ enemies` `among is not engaged with me` `to` "
                  "`again` other nearby enemies"},
    {"statement", "<actor> can {<some_colour> , popping | pop} free from all enemies [engaged with it] [,] "
                  "and make a/an <attack> `throughout` `when is engaged` `to engaged enemies` `attack $` "
                  "[attack] against each enemy that was engaged with it `to self` `pop_free true`"},
    {"statement", "`to target` {the target | it} is/are <conditions> <duration> , or if `henceforth` "
                  "<guards> , {the <noun> | it} is `same_again` <save>"},
    {"statement", "{<actor> | `by_nobody`} [can] make/use [a/an/its] <attack> `ready $` `hunt $` [attack] "
                  "against the/that "
                  "target <next_turn> if it is [still] engaged with {it | the/that target}"},
    {"statement", "`to target` the next attack against the target [this battle] gain/has/get a <bonus> "
                  "`amount -$` [attack] bonus `modify defenses` `until used`"},
    {"statement", "[[the] target take | deal] double damage `to self` `deal double`"},
    {"statement", "[[the] target take | deal] <greater_blow> instead [of <number> `in_place_of $`]"},
    {"statement", "`to target` the ongoing [<type>] damage {is/become | increase to} <figure> `ongoing` "
                  "instead of <number> `replaces $`"},
    {"statement", "{<me> | it `is_me`} deal `to target` <dealt> and `to self` <predicates>"},
    {"statement", "<me> engage the target `to target` `engage true`"},
    {"statement", "[the] target `to target` <conditions> <duration>"},
    {"statement", "[{the/this attack | <me>} deal] triple damage [instead of double [damage]] `to self` "
                  "`deal double` `lastly` `when crit`"},
    {"statement", "{<my_own> `to self` | the target 's `to target`} next attack [roll] [this battle] "
                  "{gain/get/has/take [a] <signed> `amount $` [attack] bonus/penalty `modify attack` | deal "
                  "{<bonus> | <count> extra} `amount +$` damage `modify damage`} `until used`"},
    {"statement", "`to self` {<me> | it `is_me`} [can] reroll the/that attack [roll] `reroll true`"},
    {"statement",
     "`to self` [{<me> | it `is_me`} can] take [only] half damage {instead | from the/that attack [instead]} "
     "`take half` | `to self` {<me> | it `is_me`} can take [only] half damage `take half`"},
    {"statement",
     "`to self` {<me> | it `is_me`} can force the attacker to reroll [the attack [roll]] `reroll true`"},
    {"statement", "{a/an `word target is` <creature_type> `word $` `henceforth` `when` target} `to target` "
                  "`adds` <predicates>"},
    {"statement", "<group> `to` `by_allies` [can] make a/an <basic_attack> [as a free action]"},
    {"statement", "half damage `to target` `half half` to <group> `aim`"},
    {"statement", "<with_the_ongoing>"},
    {"statement", "`to target` `word is hit and` [melee/ranged/close `word $ and`] attack by <own_name> `kin "
                  "$` `word attacker is $` deal <bonus> `amount $` damage against the target `extra_damage` "
                  "`whenever` [<duration>]"},
    {"statement", "all <own_name> `kin $` `among is $` `to my side` attack against the target gain <boosts> "
                  "`until_said` `against_target`"},
    {"statement",
     "choose <group> `to` ; it [also] suffer [from] the <title> effect `above_until` <duration>"},
    {"statement", "<my> `to self` next attack against the/that target gain/get/has <boosts> `until used` "
                  "`against_target`"},
    {"statement", "`to self` <my> <crit_range> expand by a cumulative 1 `amount +1` `modify crit_range` ( to "
                  "a maximum of {16+ `stacks +4` | 11+ `stacks +9`} ) <duration>"},
    {"statement", "each time the target fail {to save | the save} [,] `to target` {it | they} take <blow> "
                  "`follows_save fails`"},
    {"statement",
     "`to target` the target is overcome/marked/cursed/haunted <long_colour> ( <save_said> ) ;/. while [the "
     "target is] overcome/marked/cursed/haunted [this way] , the target <predicates> `until_said`"},
    {"statement", "`to self` the spell has no effect [on <me_or_it>] `negate attack`"},
    {"statement", "`to target` the target is <conditions> so/as long as <me> does not move or die "
                  "`while_engaged` ( <save> )"},
    {"statement", "<my> next <attack> `argument_attack $` attack against the/that target gain/get/has a "
                  "<signed> `argument $` bonus to attack and damage `stock follow-up` `to target` `condition "
                  "exposed` `until end of battle` `to self` `condition poised` `until end of battle`"},
    {"statement", "<me> <reason> [,] and [can] <attacks>"},

    {"afflicts", "`to target` {daze `condition dazed` | stun `condition stunned` | weaken `condition "
                 "weakened` | hamper `condition hampered` | confuse `condition confused`}"},
    {"afflicting", "`to target` {dazing `condition dazed` | stunning `condition stunned` | weakening "
                   "`condition weakened` | hampering `condition hampered` | confusing `condition confused`}"},
    {"foreword", "until [the] end/start `verb $ of its next turn` of its next turn"},
    {"foreword", "until [the] end/start `verb $ of my next turn` of <me> 's next turn | {until [the] end | "
                 "for the rest} of [the] battle `verb end of battle`"},
    {"next_turn", "[as a standard action] during/on its next turn [as a standard action]"},
    {"greater_hit",
     "{the/this attack | <me>} {deal <greater_blow> instead | instead deal <greater_blow>} [on a hit]"},
    {"greater_hit",
     "{the/this attack | <me>} [instead] deal `to target` <bonus> `amount $` damage `extra_damage` on a hit"},
    {"greater_blow", "`to target` <figure> [[<type>] damage] `damage_instead`"},
    {"save_said", "[normal] save end `verb save` | easy save end [, 6+] `verb easy save` | hard save end [, "
                  "16+] `verb hard save`"},
    {"grab_rules",
     "the grabbed enemy/creature can not move except to teleport , pop free , or attempt to disengage , and "
     "disengage attempt take a -5 penalty unless the creature hit <actor> with an attack that turn [. "
     "<actor> gain a +4 attack bonus against any enemy/creature it is grabbing]"},
    {"undone", "<condition> `remove $` `builds_on_hit` [or <undone>]"},
    {"with_the_ongoing", "while [the] target is taking [the/that] ongoing [<damage_type>] damage [,] `to "
                         "target` {it | the target} is [also] <conditions> `with_the_ongoing`"},
    {"basic_attack", "[basic] {attack `attack basic` | melee attack `attack basic melee`}"},
    {0},
};
