/* Every kind of thing. Each is in the file of its name. */
#include "scene/kind.h"

extern const CaromKind carom_scene_kind;
extern const CaromKind carom_ball_kind;
extern const CaromKind carom_anchor_kind;
extern const CaromKind carom_spring_kind;
extern const CaromKind carom_wall_kind;
extern const CaromKind carom_bar_kind;
extern const CaromKind carom_joint_kind;
extern const CaromKind carom_rod_kind;
extern const CaromKind carom_pulley_kind;
extern const CaromKind carom_string_kind;
extern const CaromKind carom_force_kind;
extern const CaromKind carom_gate_kind;
extern const CaromKind carom_track_kind;
extern const CaromKind carom_explosion_kind;

const CaromKind *const carom_kinds[CAROM_KINDS] = {
    [CAROM_KIND_SCENE] = &carom_scene_kind,   [CAROM_KIND_BALL] = &carom_ball_kind,
    [CAROM_KIND_ANCHOR] = &carom_anchor_kind, [CAROM_KIND_SPRING] = &carom_spring_kind,
    [CAROM_KIND_WALL] = &carom_wall_kind,     [CAROM_KIND_ROD] = &carom_rod_kind,
    [CAROM_KIND_PULLEY] = &carom_pulley_kind, [CAROM_KIND_STRING] = &carom_string_kind,
    [CAROM_KIND_FORCE] = &carom_force_kind,   [CAROM_KIND_GATE] = &carom_gate_kind,
    [CAROM_KIND_BAR] = &carom_bar_kind,       [CAROM_KIND_JOINT] = &carom_joint_kind,
    [CAROM_KIND_TRACK] = &carom_track_kind,   [CAROM_KIND_EXPLOSION] = &carom_explosion_kind,
};
