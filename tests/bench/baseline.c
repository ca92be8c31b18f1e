/* The speed baseline: the fight in plain.yaml, hard-coded the straightforward way.
 * One thread, one pcg32 stream, one draw per die, no rule that this fight does not use.
 *
 *   cc -O2 baseline.c -o baseline && ./baseline 2000000
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { HEROES = 5, ALL = 10, HP = 45, AC = 19, MAX_ROUNDS = 50 };

typedef struct {
    int hp, failed_saves, recoveries;
    bool dead, engaged[ALL];
} Creature;

static uint64_t state = 13;
static uint64_t attacks;

static uint32_t pcg32(void) {
    uint64_t old = state;
    state = old * 6364136223846793005ULL + 1442695040888963407ULL;
    uint32_t x = (uint32_t)(((old >> 18) ^ old) >> 27), r = (uint32_t)(old >> 59);
    return (x >> r) | (x << (-r & 31));
}

static int die(int sides) { return 1 + (int)(((uint64_t)pcg32() * (uint32_t)sides) >> 32); }
static int three_d8(void) { return die(8) + die(8) + die(8); }

static bool any_standing(const Creature *c, int from) {
    for (int i = from; i < from + HEROES; i++)
        if (c[i].hp > 0) return true;
    return false;
}

/* Heroes pick the weakest, monsters pick at random, among the engaged if there are any. */
static int pick_target(const Creature *c, int me) {
    int from = me < HEROES ? HEROES : 0, options[HEROES], n = 0;
    for (int i = from; i < from + HEROES; i++)
        if (c[me].engaged[i]) options[n++] = i;
    if (n == 0)
        for (int i = from; i < from + HEROES; i++)
            if (c[i].hp > 0) options[n++] = i;
    if (me >= HEROES) return options[die(n) - 1];
    int best = options[0];
    for (int k = 1; k < n; k++)
        if (c[options[k]].hp < c[best].hp) best = options[k];
    return best;
}

static bool survives_to_act(Creature *hero) {
    int save = die(20);
    if (save < 16) {
        hero->dead = ++hero->failed_saves == 4;
        return false;
    }
    hero->recoveries--;
    hero->hp = three_d8() + 2;
    return save == 20;
}

/* Returns true when the turn ends the fight. */
static bool take_turn(Creature *c, int me, int escalation) {
    bool hero = me < HEROES;
    if (c[me].hp <= 0 && (!hero || c[me].dead || !survives_to_act(&c[me]))) return false;
    int target = pick_target(c, me), natural = die(20), damage = 0;
    c[me].engaged[target] = c[target].engaged[me] = true;
    attacks++;
    bool hit = natural == 20 || natural + (hero ? 7 + escalation : 8) >= AC;
    if (natural > 1 && hit) damage = (hero ? three_d8() + 4 : 10) * (natural == 20 ? 2 : 1);
    c[target].hp -= damage;
    if (c[target].hp > 0) return false;
    for (int i = 0; i < ALL; i++) c[i].engaged[target] = c[target].engaged[i] = false;
    return !any_standing(c, hero ? HEROES : 0);
}

/* Returns the number of rounds, and says who won. */
static int fight(bool *won) {
    Creature c[ALL];
    int order[ALL], roll[ALL], foes_roll = die(20) * 65536 + die(65535);
    for (int i = 0; i < ALL; i++) {
        c[i] = (Creature){.hp = HP, .recoveries = 8};
        roll[i] = i < HEROES ? die(20) * 65536 + die(65535) : foes_roll;
        int k = i;
        for (; k > 0 && roll[order[k - 1]] < roll[i]; k--) order[k] = order[k - 1];
        order[k] = i;
    }
    for (int round = 1; round <= MAX_ROUNDS; round++)
        for (int k = 0; k < ALL; k++)
            if (take_turn(c, order[k], round < 7 ? round - 1 : 6)) {
                *won = order[k] < HEROES;
                return round;
            }
    *won = false;
    return MAX_ROUNDS;
}

int main(int argc, char **argv) {
    long fights = argc > 1 ? strtol(argv[1], NULL, 10) : 1000000, wins = 0, rounds = 0;
    clock_t start = clock();
    for (long i = 0; i < fights; i++) {
        bool won;
        rounds += fight(&won);
        wins += won;
    }
    double n = (double)fights, seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("win_rate %.5f rounds %.4f attacks_per_fight %.2f fights_per_second %.0f\n", (double)wins / n,
           (double)rounds / n, (double)attacks / n, n / seconds);
    return 0;
}
