# Fails if a file includes what its layer may not.
#   cmake -D ROOT=folder -D "LAYERS=lowest;...;highest" [-D APART=layer] -P check-layers.cmake
# A layer is a folder of ROOT, and may include itself and those before it. The folders within the layer APART may
# not include one another. An include that names no layer is another library's, and is left to the compiler.
cmake_minimum_required(VERSION 3.25)

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/*.cpp ${ROOT}/*.hpp)
foreach(file IN LISTS files)
  string(REGEX MATCH "^[^/]+" layer ${file})
  list(FIND LAYERS ${layer} height)
  if(height EQUAL -1)
    message(SEND_ERROR "${file} is in no layer. The layers are: ${LAYERS}.")
    continue()
  endif()

  file(STRINGS ${ROOT}/${file} lines REGEX "^ *# *include *[\"<]")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^[^\"<]*[\"<]([^\">]*).*" "\\1" header "${line}")
    string(REGEX MATCH "^[^/]+" other "${header}")
    list(FIND LAYERS "${other}" other_height)
    string(REGEX MATCH "^${APART}/[^/]+/" own_part "${file}")
    string(REGEX MATCH "^${APART}/[^/]+/" other_part "${header}")
    if(other STREQUAL ".." OR other_height GREATER height)
      message(SEND_ERROR "${file} includes ${header}, which is not in its layer or below it.")
    elseif(layer STREQUAL APART AND other_part AND NOT other_part STREQUAL own_part)
      message(SEND_ERROR "${file} includes ${header}, but the folders of ${APART} must stay apart.")
    endif()
  endforeach()
endforeach()
