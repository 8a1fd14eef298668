// What the network is shown: trainer/strategy/learned/inputs.py, which explains it, on bit masks.
#include "rules.h"

enum { ME, LEFT, RIGHT, OTHER, NONE, PLANES = 12, INPUTS = 1400, STAGES = 4 };

typedef struct {
  uint16_t rows[4][112];  // of the whole table, then of each plain suit
  uint8_t length[4], stage;
} Inputs;

static inline void show(Inputs *in, int part, int row) { in->rows[part][in->length[part]++] = row; }

void observe(const Game *g, int me, Inputs *in) {
  int left = beside(g, me, 1), right = beside(g, me, -1), now = turn(g), order[SEATS], drawn[SEATS];
  int face_up_to = draws(g, order, drawn), relations[SEATS + 1] = {NONE}, *relation = relations + 1;
  int counts[4] = {0}, playing = 0, deck_after = g->deck_size, hiders = 0;
  Cards planes[PLANES] = {0}, unseen = 0, open = now == NOBODY ? 0 : g->table;
  for (int card = 1; card < g->deck_size; card++) unseen |= 1ULL << g->deck[card];
  for (int seat = 0; seat < g->seats; seat++) hiders += seat != me && g->hands[seat] & ~g->seen;
  Cards known = g->hands[me] | (unseen || hiders > 1 ? g->seen : ~0ULL);
  for (int seat = 0; seat < g->seats; seat++) {
    int is = relation[seat] = seat == me ? ME : seat == left ? LEFT : seat == right ? RIGHT : OTHER;
    int holds = count(held(g, seat));
    planes[is] |= held(g, seat) & known, unseen |= g->hands[seat] & ~known;
    if (holds && (!counts[is] || holds < counts[is])) counts[is] = holds;
    playing += in_game(g, seat), deck_after -= drawn[seat];
  }
  planes[4] = unseen, planes[5] = g->deck_size > 1 || g->seats > 2 ? planes[ME] & g->seen : 0;
  if (!g->taking) planes[6] = g->unbeaten, planes[7] = open & ~g->unbeaten;
  for (int seat = 0; seat < g->seats; seat++)
    if (relation[seat] == LEFT || relation[seat] == RIGHT) {
      const Cards *declined = g->declined[seat];
      planes[6 + 2 * relation[seat]] = declined[0] & unseen;
      planes[7 + 2 * relation[seat]] = (declined[1] | declined[2]) & ~declined[0] & unseen;
    }

  *(uint32_t *)in->length = 0;
  for (int plane = 0; plane < PLANES; plane++) EACH(card, planes[plane]) {
    int suit = lowest(card) / RANKS, row = 3 * (plane * RANKS + lowest(card) % RANKS);
    show(in, 0, row + !!suit);
    if (suit) show(in, suit, row + 2);
  }
  int next = 3 * PLANES * RANKS;
#define ONE_OF(size, value) (show(in, 0, next + min(value, (size) - 1)), next += (size))
  for (int rank = 0; rank < RANKS; rank++) {
    Cards four = RANK << rank, theirs = (planes[LEFT] | planes[RIGHT]) & four;
    int mine = min(count(planes[ME] & four), 3);
    ONE_OF(72, ((!!(open & four) * 4 + mine) * 3 + min(count(theirs), 2)) * 3 + min(count(unseen & four), 2));
  }
  int state = now == NOBODY ? 3 + g->taking : g->taking ? 2 : !g->unbeaten;
  ONE_OF(80, (relation[g->attacker] * 4 + relation[g->defender]) * 5 + state);
  ONE_OF(5, relation[now]);
  ONE_OF(14, open ? 2 * room(g) + g->taking : 0);
  ONE_OF(5, count(planes[6]));
  ONE_OF(25, g->deck_size);
  ONE_OF(25, deck_after);
  for (int is = ME; is <= OTHER; is++) ONE_OF(20, counts[is]);
  ONE_OF(21, max(0, 10 + counts[ME] - counts[LEFT]));
  ONE_OF(7, drawn[me]);
  ONE_OF(7, left == NOBODY ? 0 : drawn[left]);
  ONE_OF(46, g->deck_size ? 1 + relation[face_up_to] * RANKS + g->deck[0] : 0);
  ONE_OF(10, count(planes[ME] & SUIT));
  ONE_OF(14, 2 * playing + g->teams);
  ONE_OF(4, 2 * g->transfer + g->defender_draws_last);
  in->stage = (g->deck_size > 0) + (g->deck_size > 4) + (g->deck_size > 12);
}
