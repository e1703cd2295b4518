/* Every painter. Each is in the file of its name. */
#include "draw/stage/painter.h"

extern const Painter ball_painter;
extern const Painter anchor_painter;
extern const Painter spring_painter;
extern const Painter wall_painter;
extern const Painter bar_painter;
extern const Painter joint_painter;
extern const Painter rod_painter;
extern const Painter pulley_painter;
extern const Painter string_painter;
extern const Painter force_painter;
extern const Painter gate_painter;
extern const Painter track_painter;
extern const Painter explosion_painter;

const Painter *const painters[CAROM_KINDS] = {
    [CAROM_KIND_BALL] = &ball_painter,
    [CAROM_KIND_ANCHOR] = &anchor_painter,
    [CAROM_KIND_SPRING] = &spring_painter,
    [CAROM_KIND_WALL] = &wall_painter,
    [CAROM_KIND_ROD] = &rod_painter,
    [CAROM_KIND_PULLEY] = &pulley_painter,
    [CAROM_KIND_STRING] = &string_painter,
    [CAROM_KIND_FORCE] = &force_painter,
    [CAROM_KIND_GATE] = &gate_painter,
    [CAROM_KIND_BAR] = &bar_painter,
    [CAROM_KIND_JOINT] = &joint_painter,
    [CAROM_KIND_TRACK] = &track_painter,
    [CAROM_KIND_EXPLOSION] = &explosion_painter,
};
