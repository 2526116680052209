target_sources(seedbank PRIVATE
  cover.c header.c id_set.c inspect.c match.c reader.c replace.c restore.c save.c sink.c sort.c
  source.c survey.c wanted.c)
target_link_libraries(seedbank PRIVATE seedbank_xxhash)
