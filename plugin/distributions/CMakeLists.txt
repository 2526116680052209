target_sources(seedbank PRIVATE alias.c check.c prepare.c table.c)
