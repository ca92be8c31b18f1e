/* Abilities that whole families of monsters share, and that take several records to play. translate/stock.c
 * has the records. */
#include "sim/import/english/grammar.h"

const Rule STOCK_RULES[] = {
    {"bare_label", "<dire_feature> [: <dire_roll>] `stock dire feature`"},
    {"dire_feature", "1/a [random] dire feature"},
    {"dire_roll", "use/see the dire feature table | roll randomly [on <title>] [unless you know this/the "
                  "<noun> 's story [already]]"},

    {"stock",
     "{[while <me> is damaged/hurt ,] {<my> <some_colour> | <me> | it} heal/regain/regenerate <number> "
     "`argument $` hp at the start of [each of] <my> turn} . it can regenerate <number> `argument $` time "
     "per battle `stock regeneration` [. if it heal to its maximum hp , [then] that use of regeneration does "
     "not count against/toward the <number> use limit `stock free regeneration`]"},
    {"stock", "when <me> is hit by an attack that deal <searing> `argument` , it lose 1 use of its "
              "regeneration [,] and [it] can not regenerate during its next turn `stock seared`"},
    {"searing", "{acid/cold/fire/force/holy/lightning/poison/psychic/thunder `word $ damage` | negative "
                "energy `word negative energy damage`} {damage | [damage] <or> `word or` <searing>}"},
    {"stock",
     "when <me> is targeted by a natural [attack] roll of <number> `argument $` or less/lower , {<me> | it} "
     "heal <count> `argument $` damage/hp before taking any damage from the attack `stock repair`"},
    {"stock", "when <me> drop to 0 hp , it does not immediately die . ignore any damage in excess of 0 hp , "
              "roll <dice> `argument $` , and give <me_or_it> that many temporary hp . no other healing can "
              "affect <me_or_it> or give it more temporary hp . when the temporary hp are gone , {<me> | it} "
              "die `stock second wind`"},

    {"stock",
     "at the start of each of <my> turn , roll a <next_die> to see if it get an extra standard action . if "
     "<at_most_the_die> , {<me> | it} can take an extra standard action that turn . after the first success "
     ", the [<noun>] die bump up to a <next_die> . after the second success , it is a <next_die> , then a "
     "<next_die> after the third success {, and finally a <next_die> after the fourth [1] | . the fourth "
     "success is a <next_die> , and finally a 1d20 after the fifth 1 `partly`} `stock grace`"},
    {"next_die", "<sides> `argument $`"},

    {"stock", "{roll a <next_die> at the start of each of <my> turn | at the start of each of <my> turn , "
              "roll a <next_die>} . if <at_most_the_die> , {<me> | it} shift/transform/change into "
              "<nickname> form until the end of the battle `stock form`"},
    {"in_form", "while in this/that form `when is transformed` [,]"},
    {"no_more_checks", "[( and you stop rolling <title> check )] [:]"},
    {"standing", "`topic self` <in_form> <edges> [and the <title> ability] <no_more_checks>"},
    {"standing", "`topic self` <me> must be in <nickname> form `when is transformed` to use this ability . "
                 "<edges> [. ( they can pop free , but they can not roll disengage check . )]"},
    {"stock",
     "<in_form> {<me> | it} gain the following [improved] attack `readies_its_attack` <no_more_checks>"},
    {"stock", "<in_form> <clinging> <no_more_checks> | <clinging>"},
    {"stock",
     "when an enemy target <me> with a spell , {<me> | it} can roll a save ; success mean the spell has no "
     "effect on <me_or_it> . if the level of the spell is lower than <my> level , it is a normal save ( 11+ "
     ") . against an equal or higher level spell , the save is a hard save ( 16+ ) . if {<me> | it} is "
     "staggered , the save target increase by +5 [<remark>] `stock counter-spell`"},
    {"stock", "as a free action during its turn , <me> can take <number> `argument $` damage to end any/1/an "
              "ongoing effect on it `stock shedding`"},

    {"clinging", "{[each/all] enemy/enemies engaged with <me_or_it> | while engaged with <me_or_it> , "
                 "<unlike> enemies/creatures} is/are <condition> `argument $` [<reminder>] `stock clinging`"},
    {"unlike", "[non `word target is not` <state> `when` [<and> <unlike>]]"},

    {"adverb", "( [and yes ,] this can keep going up to a maximum number of attack equal to <die> +1 ) "
               "`subject_uses spend 1 extra_attacks` `stock extra attacks`"},
    {0},
};
