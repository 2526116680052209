target_sources(seedbank PRIVATE alias.c parameters.c prepare.c table.c)
