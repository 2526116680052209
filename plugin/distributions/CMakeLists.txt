target_sources(seedbank PRIVATE prepare.c)
