// The network of trainer/strategy/learned/network.py in floating point, with its gradient.
#include <math.h>
#include <string.h>

#include "inputs.h"

enum { WIDE = 128, NARROW = 32 };
#define WIDELY for (int i = 0; i < WIDE; i++)

typedef struct {
  float first[INPUTS][WIDE], second[STAGES][NARROW][WIDE], bias[STAGES][NARROW], last[STAGES][NARROW];
} Network;

typedef struct {
  float suits[3][WIDE], wide[WIDE], narrow[NARROW];
} __attribute__((aligned(64))) Activity;

typedef float Lane __attribute__((vector_size(64), aligned(4)));
enum { LANES = WIDE / 16 };
#define IN_LANES _Pragma("GCC unroll 16") for (int i = 0; i < LANES; i++)

static inline void gather(const Network *net, const Inputs *in, int part, const float *start, float *sum) {
  Lane total[LANES];
  IN_LANES total[i] = ((const Lane *)start)[i];
  for (int k = 0; k < in->length[part]; k++) IN_LANES total[i] += ((const Lane *)net->first[in->rows[part][k]])[i];
  IN_LANES((Lane *)sum)[i] = total[i];
}

static inline void scatter(Network *slope, const Inputs *in, int part, const float *error) {
  Lane each[LANES];
  IN_LANES each[i] = ((const Lane *)error)[i];
  for (int k = 0; k < in->length[part]; k++) IN_LANES((Lane *)slope->first[in->rows[part][k]])[i] += each[i];
}

static float forward(const Network *net, const Inputs *in, Activity *a) {
  static const float nothing[WIDE];
  gather(net, in, 0, nothing, a->wide);
  for (int suit = 0; suit < 3; suit++) gather(net, in, suit + 1, a->wide, a->suits[suit]);
  WIDELY a->wide[i] = fmaxf(a->suits[0][i], 0) + fmaxf(a->suits[1][i], 0) + fmaxf(a->suits[2][i], 0);
  float odds = 0;
  for (int j = 0; j < NARROW; j++) {
    Lane products = {0};
    IN_LANES products += ((const Lane *)net->second[in->stage][j])[i] * ((Lane *)a->wide)[i];
    float sum = net->bias[in->stage][j];
    for (int i = 0; i < 16; i++) sum += products[i];
    a->narrow[j] = fmaxf(sum, 0);
    odds += net->last[in->stage][j] * a->narrow[j];
  }
  return 1 / (1 + expf(-odds));
}

float chance(const Network *net, const Inputs *in) {
  Activity activity;
  return forward(net, in, &activity);
}

// Adds the gradient of the cross-entropy to `slope`.
static void backward(const Network *restrict net, const Inputs *in, float target, Network *restrict slope) {
  Activity a;
  float miss = forward(net, in, &a) - target, whole[WIDE] = {0}, part[WIDE];
  Lane wide[LANES] = {0};
  for (int j = 0, stage = in->stage; j < NARROW; j++) {
    if (!a.narrow[j]) continue;
    float error = miss * net->last[stage][j];
    slope->last[stage][j] += miss * a.narrow[j], slope->bias[stage][j] += error;
    IN_LANES {
      wide[i] += error * ((const Lane *)net->second[stage][j])[i];
      ((Lane *)slope->second[stage][j])[i] += error * ((Lane *)a.wide)[i];
    }
  }
  for (int suit = 0; suit < 3; suit++) {
    memcpy(part, wide, sizeof part);
    WIDELY whole[i] += part[i] *= a.suits[suit][i] > 0;
    scatter(slope, in, suit + 1, part);
  }
  scatter(slope, in, 0, whole);
}
