/*
 * Between its impacts a ball's path is sketched as a parabola, which tells whether it crosses and about when.
 * One more play of the stride then closes in on all those moments in turn, by Newton's method from before.
 */
#include "lab/history/passages.h"

#include <float.h>

#define SHORT_OF_IT 0.9 /* of each correction, since the world cannot go back */
#define SETTLED 1e-10   /* s */
enum { MOST_LOOKS = 8, HALVINGS = 44 };

typedef struct {
    const Beam *beam;
    double time; /* of the next look */
    guint looks;
} Passage;

/* The distance across the beam, in the time since `start`. */
typedef struct {
    double start, length;
    double terms[3];
} Piece;

static double piece_at(const Piece *piece, double time)
{
    return piece->terms[0] + (piece->terms[1] + piece->terms[2] * time) * time;
}

/* Returns by how much the sketch misses the ball's last place. */
static double sketch(const Stride *stride, const Beam *beam, GArray *pieces)
{
    const CaromModel *ends[] = {carom_world_state(stride->origin), carom_world_state(stride->end)};
    double time = carom_world_time(stride->origin);
    double place = beam_part(beam, vec_sub(beam_ball_place(ends[0], beam->ball), beam->line.from));
    double speed = beam_part(beam, carom_model_body(ends[0], beam->ball)->velocity);
    const Kink last = {carom_world_time(stride->end), carom_model_body(ends[1], beam->ball)->velocity};
    const Kink *kink = NULL;
    for (int next = stride->first_kinks[beam->ball]; kink != &last; next = kink->next) {
        kink = next >= 0 ? &g_array_index(stride->kinks, Kink, next) : &last;
        Piece piece = {time, kink->time - time, {place, speed}};
        piece.terms[2] = piece.length > 0 ? (beam_part(beam, kink->before) - speed) / (2 * piece.length) : 0;
        g_array_append_val(pieces, piece);
        time = kink->time;
        place = piece_at(&piece, piece.length);
        speed = beam_part(beam, kink->after);
    }
    return beam_part(beam, vec_sub(beam_ball_place(ends[1], beam->ball), beam->line.from)) - place;
}

static void note_root(const Beam *beam, const Piece *piece, double from, double to, double miss,
                      GArray *passages)
{
    gboolean is_behind = piece_at(piece, from) < 0;
    if (is_behind == (piece_at(piece, to) < 0))
        return;
    for (int i = 0; i < HALVINGS; i++)
        *((piece_at(piece, (from + to) / 2) < 0) == is_behind ? &from : &to) = (from + to) / 2;
    double doubt = 2 * fabs(miss) / (fabs(piece->terms[1] + 2 * piece->terms[2] * from) + DBL_MIN);
    g_array_append_vals(passages, &(Passage){beam, piece->start + positive_part(from - doubt)}, 1);
}

/* The miss is spread over the stride, so that a ball that ends on the other side has crossed. */
static void estimate(const Stride *stride, const Beam *beam, GArray *pieces, GArray *passages)
{
    double miss = sketch(stride, beam, g_array_set_size(pieces, 0));
    double start = carom_world_time(stride->origin);
    double drift = miss / (carom_world_time(stride->end) - start);
    for (guint i = 0; i < pieces->len; i++) {
        Piece piece = g_array_index(pieces, Piece, i);
        piece.terms[0] += drift * (piece.start - start);
        piece.terms[1] += drift;
        double turn =
            piece.terms[2] != 0 ? clamped(-piece.terms[1] / (2 * piece.terms[2]), 0, piece.length) : 0;
        note_root(beam, &piece, 0, turn, miss, passages);
        note_root(beam, &piece, turn, piece.length, miss, passages);
    }
}

static int latest_first(gconstpointer a, gconstpointer b)
{
    double first = ((const Passage *)a)->time;
    double second = ((const Passage *)b)->time;
    return (first < second) - (first > second);
}

void passages_find(const Stride *stride, const GArray *beams, GArray *crossings)
{
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_autoptr(GArray) passages = g_array_new(FALSE, FALSE, sizeof(Passage));
    for (guint i = 0; i < beams->len; i++)
        estimate(stride, &g_array_index(beams, Beam, i), pieces, passages);
    double end = carom_world_time(stride->end);
    while (passages->len > 0) {
        g_array_sort(passages, latest_first);
        Passage *passage = &g_array_index(passages, Passage, passages->len - 1);
        const Beam *beam = passage->beam;
        carom_world_advance(stride->origin, passage->time, CAROM_NO_DEADLINE);
        const CaromModel *model = carom_world_state_of(stride->origin, beam->ball);
        const CaromBall *ball = carom_model_body(model, beam->ball);
        CaromVec place = beam_ball_place(model, beam->ball);
        double wait = -beam_part(beam, vec_sub(place, beam->line.from)) / beam_part(beam, ball->velocity);
        wait = clamped(wait, 0, end - passage->time);
        if (wait > SETTLED && ++passage->looks < MOST_LOOKS) {
            passage->time += SHORT_OF_IT * wait;
            continue;
        }
        double share = carom_wall_share(&beam->line, vec_step(place, ball->velocity, wait));
        CaromCrossing crossing = {passage->time + wait, vec_length(ball->velocity), beam->gate,
                                  carom_body_serial(ball)};
        if (share >= 0 && share <= 1)
            g_array_append_val(crossings, crossing);
        g_array_set_size(passages, passages->len - 1);
    }
}
