/* Tracks. The ground lies behind the line, and one that holds is a pair of rails with ties instead. */
#include "physics/model/track.h"
#include "draw/paint/banks.h"
#include "draw/stage/box.h"
#include "draw/stage/painter.h"

/* In pixels. */
#define DEPTH 13.0

static void draw_piece(const Stage *stage, const CaromTrackPiece *piece, CaromVec offset, double *run)
{
    const CaromTrack *track = carom_model_track(stage->model, piece->track);
    double scale = stage->view.scale;
    CaromVec along = stage_span(piece->headings[0], 1);
    double length = scale * (piece->turn == 0 ? vec_distance(piece->ends[0], piece->ends[1])
                                              : piece->radius * fabs(piece->turn));
    Bank bank = {{stage_pixel(stage, vec_add(piece->ends[0], offset)), along, 0, length},
                 piece->turn == 0 ? 0 : copysign(1 / (piece->radius * scale), piece->turn),
                 *run,
                 DEPTH * stage->pen,
                 .is_rough = surface_is_rough(&stage->model->settings, track->surface),
                 .is_rail = track->holds};
    paint_bank(stage->cr, stage->theme, bank, stage->pen);
    *run += length;
}

static void draw_lap(const Stage *stage, CaromVec offset)
{
    double run = 0;
    for (guint i = 0; i < stage->model->track_pieces->len; i++)
        if (!carom_track_piece_is_corner(carom_model_track_piece(stage->model, i)))
            draw_piece(stage, carom_model_track_piece(stage->model, i), offset, &run);
}

static void draw_tracks(const Stage *stage)
{
    draw_each_lap(stage, draw_lap);
}

const Painter track_painter = {.paint[LAYER_FLOOR] = draw_tracks, .halo = 5};
