include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(ICU COMPONENTS uc)

# Debian's utf8proc has no CMake package.
if(NOT TARGET utf8proc::utf8proc)
  find_library(UTF8PROC_LIBRARY utf8proc)
  if(NOT UTF8PROC_LIBRARY)
    set(Mancala_FOUND FALSE)
    set(Mancala_NOT_FOUND_MESSAGE "Mancala needs utf8proc, which is libutf8proc-dev on Debian.")
    return()
  endif()
  add_library(utf8proc::utf8proc UNKNOWN IMPORTED)
  set_target_properties(utf8proc::utf8proc PROPERTIES IMPORTED_LOCATION ${UTF8PROC_LIBRARY})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/MancalaTargets.cmake)
