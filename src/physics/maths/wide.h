/*
 * For loops over several numbers at once. Each lane is rounded as a lone number would be, so the bits are the
 * same whatever instructions the processor has.
 */
#pragma once

#include <glib.h>

/* It warns of how vectors are passed, and functions that take them are all inlined. */
#pragma GCC diagnostic ignored "-Wpsabi"

/* For a function that is worth compiling a second time, for wider registers. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE __attribute__((target_clones("avx2", "default")))
#else
#define WIDE
#endif
