/* A thread's floating-point modes and flags. The registers are read directly and written only if
 * they must change, because fegetenv and fesetenv together take longer than a small fill. */
#ifndef SEEDBANK_PLUGIN_FLOAT_STATE_H
#define SEEDBANK_PLUGIN_FLOAT_STATE_H

#include <stdint.h>

#if defined(__x86_64__)

/* The C library reads the x87 unit's rounding mode, and raises some flags there. */
typedef struct sbk_float_state {
    uint32_t sse;
    uint32_t x87; /* the modes above the flags, in one word so that they compare at once */
} sbk_float_state;

enum { SBK_X86_FLAGS = 0x3F, SBK_SSE_DEFAULT_MODES = 0x1F80, SBK_X87_DEFAULT_MODES = 0x37F };

static inline sbk_float_state sbk_read_float_state(void) {
    uint32_t sse;
    uint16_t modes, status;
    __asm__ volatile("stmxcsr %0; fnstcw %1; fnstsw %2"
                     : "=m"(sse), "=m"(modes), "=a"(status)
                     :
                     : "memory");
    return (sbk_float_state){sse, (uint32_t)modes << 16 | (status & SBK_X86_FLAGS)};
}

static inline void sbk_change_float_state(sbk_float_state from, sbk_float_state to) {
    if (to.sse != from.sse) __asm__ volatile("ldmxcsr %0" : : "m"(to.sse) : "memory");
    if (to.x87 == from.x87) return;
    /* Unlike fldcw, this pair does not set off a trap that is pending. */
    struct {
        uint32_t modes, status, rest[5];
    } x87;
    __asm__ volatile("fnstenv %0" : "=m"(x87));
    x87.modes = to.x87 >> 16;
    x87.status = (x87.status & ~(uint32_t)SBK_X86_FLAGS) | (to.x87 & SBK_X86_FLAGS);
    __asm__ volatile("fldenv %0" : : "m"(x87) : "memory");
}

static inline sbk_float_state sbk_with_default_modes(sbk_float_state state) {
    return (sbk_float_state){(state.sse & SBK_X86_FLAGS) | SBK_SSE_DEFAULT_MODES,
                             (state.x87 & SBK_X86_FLAGS) | SBK_X87_DEFAULT_MODES << 16};
}

#elif defined(__aarch64__)

typedef struct sbk_float_state {
    uint64_t modes, flags;
} sbk_float_state;

static inline sbk_float_state sbk_read_float_state(void) {
    sbk_float_state state;
    __asm__ volatile("mrs %0, fpcr; mrs %1, fpsr" : "=r"(state.modes), "=r"(state.flags)::"memory");
    return state;
}

static inline void sbk_change_float_state(sbk_float_state from, sbk_float_state to) {
    if (to.modes != from.modes) __asm__ volatile("msr fpcr, %0" : : "r"(to.modes) : "memory");
    if (to.flags != from.flags) __asm__ volatile("msr fpsr, %0" : : "r"(to.flags) : "memory");
}

static inline sbk_float_state sbk_with_default_modes(sbk_float_state state) {
    return (sbk_float_state){0, state.flags};
}

#else

#include <fenv.h>

typedef fenv_t sbk_float_state;

static inline sbk_float_state sbk_read_float_state(void) {
    fenv_t state;
    fegetenv(&state);
    return state;
}

static inline void sbk_change_float_state(sbk_float_state from, sbk_float_state to) {
    (void)from;
    fesetenv(&to);
}

static inline sbk_float_state sbk_with_default_modes(sbk_float_state state) {
    (void)state;
    fesetenv(FE_DFL_ENV);
    return sbk_read_float_state();
}

#endif

/* Rounds to nearest, keeps subnormals and traps nothing. Returns the state that it found. */
static inline sbk_float_state sbk_use_default_floats(void) {
    sbk_float_state found = sbk_read_float_state();
    sbk_change_float_state(found, sbk_with_default_modes(found));
    return found;
}

static inline void sbk_put_back_floats(sbk_float_state found) {
    sbk_change_float_state(sbk_read_float_state(), found);
}

/* A function that calls back keeps the caller's state here, and brackets each callback with the two
 * calls below. The callback may use the API in turn, and what it changes stays changed. */
extern _Thread_local sbk_float_state sbk_callers_floats;

static inline void sbk_begin_callback(void) { sbk_put_back_floats(sbk_callers_floats); }
static inline void sbk_end_callback(void) { sbk_callers_floats = sbk_use_default_floats(); }

#endif
