/* Comes before most tests, and before all that the sanitizers build. It leaves inlining to the
 * compiler: a copy of every generator at every draw takes many times as long to compile. */
#pragma once
#if __has_include(<seedbank/detail/target/host.h>)
#define SBK_INLINE static inline __attribute__((__unused__))
#define SBK_OUT_OF_LINE static __attribute__((__noinline__, __unused__))
#define SBK_MEMBER
#define SBK_UNROLL
#define SBK_NO_UNROLL
#else
#define always_inline unused /* for the headers of release 1.0 */
#endif
