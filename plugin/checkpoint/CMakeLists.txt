target_sources(seedbank PRIVATE
  header.c id_set.c inspect.c match.c owner.c partial.c reader.c replace.c restoration.c restore.c
  restore_custom_sets.c restore_headers.c restore_slots.c restore_verify.c save.c sink.c sort.c
  source.c)
target_link_libraries(seedbank PRIVATE seedbank_xxhash)
