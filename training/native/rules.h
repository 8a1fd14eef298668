// The rules on bit masks, for self-play only. tests/training holds them to the engine.
// A card is bit 9 * suit + rank, and suit 0 is trumps.
#include <stdint.h>

typedef uint64_t Cards;
enum { SEATS = 6, RANKS = 9, HAND = 6, MOST_MOVES = 160, FRESH = 3, NOBODY = -1 };
enum Kind { ATTACK, BEAT, TRANSFER, TAKE, PASS };

typedef struct {
  Cards cards, target;
  int kind;
} Move;

typedef struct {
  Cards hands[SEATS], table, unbeaten, seen;
  Cards declined[SEATS][FRESH];  // what a seat chose not to play, by the cards that it has drawn since
  int seats, transfer, teams, several_at_once, five_at_first, defender_draws_last;
  int attacker, defender, laid, taking, passed, discarded, safe, over, deck_size;
  uint8_t deck[24];  // the face-up card first
} Game;

#define SUIT 0777ULL
#define RANK 01001001001ULL
#define count __builtin_popcountll
#define lowest __builtin_ctzll
#define EACH(card, cards) for (Cards left_ = (cards), card; (card = left_ & -left_); left_ ^= card)
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

static inline Cards of_ranks(Cards cards) {
  return ((cards | cards >> 9 | cards >> 18 | cards >> 27) & SUIT) * RANK;
}

static inline Cards beaters(Cards card) {
  Cards higher = SUIT << lowest(card) / RANKS * RANKS & -(card << 1);
  return card & SUIT ? higher : higher | SUIT;
}

static inline int in_game(const Game *g, int seat) { return g->deck_size || g->hands[seat]; }

// The nearest opponent still in the game: to the left if `way` is 1, to the right if it is -1.
static int beside(const Game *g, int seat, int way) {
  for (int step = 1; step < g->seats; step += 1 + g->teams) {
    int other = (seat + g->seats + way * step) % g->seats;
    if (in_game(g, other)) return other;
  }
  return NOBODY;
}

static int turn(const Game *g) {
  if (!g->table) return g->over ? NOBODY : g->attacker;
  if (g->unbeaten && !g->taking) return g->defender;
  if (!(g->passed >> g->attacker & 1)) return g->attacker;
  for (int step = 1; step < g->seats; step += 1 + g->teams) {
    int seat = (g->defender + step) % g->seats;
    if (in_game(g, seat) && !(g->passed >> seat & 1)) return seat;
  }
  return NOBODY;
}

static int room(const Game *g) {
  int held = count(g->hands[g->defender]) + g->laid - count(g->unbeaten);
  return min(held, g->five_at_first && !g->discarded ? 5 : 6) - g->laid;
}

static int sets_of_a_rank(const Game *g, Cards cards, int most, int kind, Move *moves) {
  int found = 0;
  if (!g->several_at_once) most = min(most, 1);
  for (int rank = 0; rank < RANKS; rank++)
    for (Cards all = cards & RANK << rank, some = all; some; some = (some - 1) & all)
      if (count(some) <= most) moves[found++] = (Move){some, 0, kind};
  return found;
}

int legal_moves(const Game *g, Move *moves) {
  int seat = turn(g), found = 0;
  Cards hand = g->hands[seat], matching = hand & of_ranks(g->table);
  if (!g->table) return sets_of_a_rank(g, hand, room(g), ATTACK, moves);
  if (seat != g->defender) {
    if (room(g) > 0) EACH(card, matching) moves[found++] = (Move){card, 0, ATTACK};
    moves[found] = (Move){0, 0, PASS};
    return found + 1;
  }
  EACH(target, g->unbeaten) {
    Cards covers = hand & beaters(target);
    EACH(card, covers) moves[found++] = (Move){card, target, BEAT};
  }
  int next = beside(g, seat, 1);
  if (g->transfer && g->table == g->unbeaten && next != NOBODY)
    found += sets_of_a_rank(g, matching, count(g->hands[next]) - g->laid, TRANSFER, moves + found);
  moves[found] = (Move){0, 0, TAKE};
  return found + 1;
}

static Cards declined(const Game *g, Move move) {
  if (move.kind == PASS) return room(g) > 0 ? of_ranks(g->table) : 0;
  if (move.kind == TAKE) return count(g->unbeaten) == 1 ? beaters(g->unbeaten) : 0;
  return move.kind == BEAT ? beaters(move.target) & ~beaters(move.cards) & ~move.cards : 0;
}

// Leaves the table as it lies even if the bout is over, so that nothing is drawn yet.
void lay(Game *g, Move move) {
  int seat = turn(g);
  g->declined[seat][0] |= declined(g, move);
  g->hands[seat] ^= move.cards, g->table |= move.cards, g->seen |= move.cards;
  if (move.kind == ATTACK || move.kind == TRANSFER) g->unbeaten |= move.cards, g->laid += count(move.cards);
  if (move.kind == TRANSFER) g->attacker = seat, g->defender = beside(g, seat, 1);
  if (move.kind == BEAT) g->unbeaten ^= move.target;
  if (move.kind == TAKE) g->taking = 1;
  if (move.kind == PASS) g->passed |= 1 << seat;
  else if (move.kind != ATTACK) g->passed = 0;
}

static inline Cards held(const Game *g, int seat) {
  return g->hands[seat] | (g->taking && seat == g->defender ? g->table : 0);
}

// How many cards each seat would draw now. Returns who would get the face-up card.
static int draws(const Game *g, int *order, int *drawn) {
  int places = 0, deck = g->deck_size, last = NOBODY;
  order[places++] = g->attacker;
  if (!g->defender_draws_last) order[places++] = g->defender;
  for (int step = 1; step < g->seats; step++)
    if ((g->attacker + step) % g->seats != g->defender) order[places++] = (g->attacker + step) % g->seats;
  if (g->defender_draws_last) order[places++] = g->defender;
  for (int place = 0; place < places; place++) {
    int seat = order[place];
    deck -= drawn[seat] = min(deck, max(0, HAND - count(held(g, seat))));
    if (drawn[seat] && !deck) last = seat;
  }
  return last;
}

static void end_bout(Game *g) {
  int order[SEATS], drawn[SEATS], holders = 0, seats = g->seats;
  draws(g, order, drawn);
  g->hands[g->defender] = held(g, g->defender);
  for (int place = 0; place < seats; place++)
    for (int seat = order[place]; drawn[seat]--;) {
      g->hands[seat] |= 1ULL << g->deck[--g->deck_size];
      for (int age = FRESH - 1; age >= 0; age--) g->declined[seat][age] = age ? g->declined[seat][age - 1] : 0;
    }
  int place = (g->defender + g->taking) % seats;
  g->discarded |= !g->taking;
  g->table = g->unbeaten = g->laid = g->taking = g->passed = 0;
  for (int seat = 0; seat < seats; seat++) holders |= in_game(g, seat) << seat;
  g->over = g->teams ? !(holders & 025) || !(holders & 052) : count(holders) < 2;
  if (g->over) return;
  if (!g->teams) g->safe = ~holders;
  for (g->attacker = place; !in_game(g, g->attacker);) g->attacker = (g->attacker + 1 + g->teams) % seats;
  g->defender = beside(g, g->teams ? place : g->attacker, 1);
}

void play(Game *g, Move move) {
  lay(g, move);
  if (turn(g) == NOBODY) end_bout(g);
}

// 0 for the durak's side, a half for a share in a draw or in a game that went on too long, and otherwise 1.
float score(const Game *g, int seat) {
  if (g->safe >> seat & 1) return 1;
  for (int other = 0; g->over && other < g->seats; other++)
    if (g->hands[other]) return g->teams ? (other - seat) % 2 != 0 : other != seat;
  return 0.5;
}
