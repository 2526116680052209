/* Plays a simulator that has set the options of Debian's shared inih for files of its own. */
#include <ini.h>
#include <stdlib.h>

__attribute__((constructor)) static void change_options(void) {
    ini_allow_no_value = ini_stop_on_first_error = true;
    ini_allow_bom = ini_allow_multiline = false;
    ini_start_comment_prefixes = "/";
    if (getenv("INIH_ON_HEAP")) {
        ini_use_stack = ini_allow_inline_comments = false;
        ini_allow_realloc = true;
        ini_initial_alloc = 16;
    } else {
        ini_inline_comment_prefixes = "#;$\"'0127";
        ini_max_line = 24;
    }
}
