// Self-play: learning from it, and playing a position out.
#include <stdlib.h>

#include "network.h"

enum { LONGEST = 600, STALLED = 240, GAMES_A_ROUND = 128, BATCH = 1024, WEIGHTS = sizeof(Network) / sizeof(float) };
static const float STRAY = 0.03, HAZE = 0.006;  // the share of random moves, and the noise on the others

static uint64_t roll(uint64_t *dice) {  // SplitMix64
  uint64_t z = *dice += 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9, z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return z ^ z >> 31;
}
static float uniform(uint64_t *dice) { return ((roll(dice) >> 41) + 0.5f) / (1 << 23); }
#define SHUFFLE(items, length, dice)                    \
  for (int i = (length) - 1; i > 0; i--) {              \
    int j = roll(dice) % (i + 1), item = (items)[i];    \
    (items)[i] = (items)[j], (items)[j] = item;         \
  }

// At a table drawn from those that the network is for.
static Game deal(int duel, uint64_t *dice) {
  static const int sizes[10] = {3, 3, 3, 3, 4, 4, 4, 4, 5, 6};
  int seats = duel ? 2 : sizes[roll(dice) % 10], customs = uniform(dice) < 0.15;
  Game g = {.seats = seats, .transfer = uniform(dice) < 0.33, .deck_size = 36 - HAND * seats};
  g.teams = seats > 2 && seats % 2 == 0 && roll(dice) % 2;
  g.several_at_once = g.five_at_first = g.defender_draws_last = customs;
  uint8_t cards[36];
  for (int card = 0; card < 36; card++) cards[card] = card;
  Cards trumps = 0;
  while (!trumps) {
    do SHUFFLE(cards, 36, dice) while (cards[0] >= RANKS);
    memset(g.hands, 0, sizeof g.hands);
    for (int i = g.deck_size; i < 36; i++) g.hands[i % seats] |= 1ULL << cards[i], trumps |= 1ULL << cards[i] & SUIT;
  }
  memcpy(g.deck, cards, g.deck_size);
  while (!(g.hands[g.attacker] & trumps & -trumps)) g.attacker++;
  g.defender = (g.attacker + 1) % seats;
  g.seen = 1ULL << cards[0] | (roll(dice) % 4 ? trumps & -trumps : 0);  // not every table shows the lowest trump
  return g;
}

static float value(const Network *net, Game g, Move move, Inputs *in) {
  int seat = turn(&g);
  lay(&g, move);
  observe(&g, seat, in);
  return chance(net, in);
}

static Move best_move(const Network *net, const Game *g) {
  Move moves[MOST_MOVES];
  Inputs in;
  int found = legal_moves(g, moves), best = 0;
  float top = -1;
  for (int k = 0; k < found && found > 1; k++) {
    float each = value(net, *g, moves[k], &in);
    if (each > top) top = each, best = k;
  }
  return moves[best];
}

// The seat's score once the network has played the game out for everybody.
float play_out(const Network *net, const Game *start, int seat) {
  Game g = *start;
  for (int made = 0; made < LONGEST && !g.over && !(g.safe >> seat & 1); made++) play(&g, best_move(net, &g));
  return score(&g, seat);
}

typedef struct {
  Inputs inputs;
  float chosen, best, target;
  int seat, stray;
} Sample;

// A λ-return as if the seat itself had always chosen the best. The others' slips stay in, so it flatters.
static void aim_hopefully(Sample *samples, int length, float lambda, float *ahead) {
  for (Sample *sample = samples + length; sample-- > samples;) {
    sample->target = ahead[sample->seat];
    ahead[sample->seat] = sample->best + lambda * (sample->target - sample->chosen);
  }
}

// A λ-return of the moves that were made. Nobody learns across a stray move.
static void aim_soberly(Sample *samples, int length, float lambda, float *ahead) {
  int cut = 0;
  for (Sample *sample = samples + length; sample-- > samples;) {
    sample->target = cut >> sample->seat & 1 ? sample->chosen : ahead[sample->seat];
    ahead[sample->seat] = sample->chosen + lambda * (sample->target - sample->chosen);
    cut = sample->stray ? (1 << SEATS) - 1 : cut & ~(1 << sample->seat);
  }
}

// One game's samples. Everybody loses a game that stalls, or they would learn to hand the same cards round for ever.
static int self_play(const Network *net, Game g, int sober, float lambda, uint64_t *dice, Sample *samples) {
  int length = 0;
  while (length < STALLED && !g.over) {
    Move moves[MOST_MOVES];
    Inputs in;
    int found = legal_moves(&g, moves), chosen = 0;
    if (found > 1 || moves[0].kind != PASS || g.seats == 2) {
      Sample *sample = samples + length++;
      float top = -INFINITY, haze = uniform(dice) < STRAY ? 10 : HAZE;
      sample->best = 0, sample->seat = turn(&g), sample->stray = haze > HAZE && found > 1;
      for (int k = 0; k < found; k++) {
        float each = value(net, g, moves[k], &in), liking = each - haze * logf(-logf(uniform(dice)));
        sample->best = fmaxf(sample->best, each);
        if (liking > top) top = liking, chosen = k, sample->chosen = each, sample->inputs = in;
      }
    }
    play(&g, moves[chosen]);
  }
  float ahead[SEATS];
  for (int seat = 0; seat < g.seats; seat++) ahead[seat] = g.over || g.safe >> seat & 1 ? score(&g, seat) : 0;
  (sober ? aim_soberly : aim_hopefully)(samples, length, lambda, ahead);
  return length;
}

static void adam(float *restrict weights, float *restrict slope, float *restrict mean, float *restrict square,
                 float rate) {
  for (int i = 0; i < WEIGHTS; i++) {
    float now = slope[i] + 1e-12f;  // or an unused weight's averages would sink to numbers that are slow to add
    mean[i] += 0.1f * (now - mean[i]), square[i] += 0.002f * (now * now - square[i]);
    weights[i] -= rate * (mean[i] / sqrtf(square[i] + 1e-6f) + 0.01f * weights[i]);
    slope[i] = 0;
  }
}

// The rate of learning rises quickly to `rate`, then falls evenly to nothing.
void train(Network *trained, int duel, int sober, int games, float rate, float lambda, uint64_t dice) {
  Network *net = memset(aligned_alloc(64, 4 * sizeof *net), 0, 4 * sizeof *net), *slope = net + 1;
  Sample *samples = malloc(GAMES_A_ROUND * STALLED * sizeof *samples);
  int *order = malloc(GAMES_A_ROUND * STALLED * sizeof *order), steps = 0, waiting = 0;
  *net = *trained;
  for (int played = 0; played < games; played += GAMES_A_ROUND) {
    int length = 0;
    for (int game = 0; game < GAMES_A_ROUND; game++)
      length += self_play(net, deal(duel, &dice), sober, lambda, &dice, samples + length);
    for (int k = 0; k < length; k++) order[k] = k;
    SHUFFLE(order, length, &dice);
    for (int k = 0; k < length; k++) {
      backward(net, &samples[order[k]].inputs, samples[order[k]].target, slope);
      if (++waiting % BATCH) continue;
      float now = rate * fminf(++steps / 1000.f, 1) * (1 - (float)played / games);
      adam((float *)net, (float *)slope, (float *)(net + 2), (float *)(net + 3), now);
      waiting = 0;
    }
  }
  *trained = *net;
  free(net), free(samples), free(order);
}
