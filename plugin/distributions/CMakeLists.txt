target_sources(seedbank PRIVATE
  alias.c bridge.c check.c cholesky.c covariance.c each.c entries.c prepare.c table.c update.c)
