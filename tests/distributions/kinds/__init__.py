"""A file for each kind of the catalogue, which shares no code with the C headers. It defines

model(case, words)       the values of one sample, bit for bit, for the known answers
reference(*parameters)   its CDF, from SciPy or from the textbook density. For a draw of several
                         values it gives a list of projections, such as `about_z(cdf)` from
                         references.py. The manual plots the first.
"""
