# A script that writes the kernels' headers in FOLDER to OUTPUT, with their includes put in place.
cmake_minimum_required(VERSION 3.25)

# A header's text goes where it is first included, so others must not need one that is under an #if.
# That of a target goes wherever it is included, since only one branch of select.h is compiled.
function(expand path result)
  set(text "")
  get_property(is_done GLOBAL PROPERTY ${path})
  if(NOT is_done OR path MATCHES "/detail/target/")
    set_property(GLOBAL PROPERTY ${path} ON)
    cmake_path(GET path PARENT_PATH folder)
    file(READ ${path} text)
    string(REGEX MATCHALL "#include \"[^\"]+\"" lines "${text}")
    foreach(line IN LISTS lines)
      string(REGEX REPLACE ".*\"(.+)\"" "${folder}/\\1" included "${line}")
      cmake_path(NORMAL_PATH included)
      expand(${included} inner)
      string(REPLACE "${line}\n" "${inner}" text "${text}")
    endforeach()
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

foreach(name random sobol mtgp32)
  expand(${FOLDER}/${name}.h text)
  string(APPEND joined "${text}")
endforeach()
# The compiler's messages then count the lines of the caller's own text.
file(WRITE ${OUTPUT} "${joined}#line 1\n")
