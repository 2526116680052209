# xxHash goes inside the plugin, so that it never meets a simulator's own copy. So does inih, where
# the system has it as a static library.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(INIH_INCLUDE_DIR ini.h REQUIRED)
find_library(INIH_LIBRARY NAMES libinih.a inih NAMES_PER_DIR REQUIRED)

add_library(seedbank_xxhash INTERFACE)
target_include_directories(seedbank_xxhash SYSTEM INTERFACE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(seedbank_xxhash INTERFACE XXH_INLINE_ALL)

add_library(seedbank_config STATIC
  keywords.c launcher.c lines.c print.c read.c resolve.c sections.c seed.c text.c unranked.c value.c)
target_include_directories(seedbank_config PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(seedbank_config SYSTEM PRIVATE ${INIH_INCLUDE_DIR})
target_link_libraries(seedbank_config
  PUBLIC seedbank::headers PRIVATE seedbank_xxhash ${INIH_LIBRARY})
