#include "plugin/bank.h"
#include "plugin/functions.h"

/* cmake/JoinHeaders.cmake makes this file. */
__asm__(".pushsection .rodata\n"
        "sbk_header_text:\n"
        ".incbin \"" SBK_HEADER_TEXT_PATH "\"\n"
        ".byte 0\n"
        ".popsection");
extern const char sbk_header_text[] __attribute__((visibility("hidden")));

sbk_status sbk_api_header_text(const char **text, sbk_error *error) {
    SBK_REQUIRE(text, error);
    *text = sbk_header_text;
    return SBK_OK;
}
