/* The values that a scene may hold: wide enough for atoms or planets, and far from overflow. */
#pragma once

#define CAROM_MOST_BALLS 100000

/* No list is longer, so a reference to this place names nothing. */
#define CAROM_NO_PLACE 300000

/* Each initialises a CaromRange. */
/* clang-format off */
#define ALLOWED_PLACE {-1e9, 1e9}
#define ALLOWED_SIZE {1e-9, 1e9}
#define ALLOWED_LENGTH {0, 1e9}
#define ALLOWED_VELOCITY {-1e7, 1e7}
#define ALLOWED_SPEED {0, 1e7}
#define ALLOWED_SPIN {-1e9, 1e9}
#define ALLOWED_MASS {1e-18, 1e18}
#define ALLOWED_INERTIA {1e-6, 1e6}
#define ALLOWED_COUPLING {0, 1e15}
#define ALLOWED_FREQUENCY {0, 1e6}
#define ALLOWED_COUNT {0, CAROM_MOST_BALLS}
#define ALLOWED_SEED {0, G_MAXUINT32}
#define ALLOWED_TIME {0, 1e9}
#define ALLOWED_DEGREES {-360, 360}
/* clang-format on */
