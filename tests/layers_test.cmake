# That the build's check of the layers refuses what it should, and nothing else.
cmake_minimum_required(VERSION 3.25)

function(expect verdict file header)
  file(REMOVE_RECURSE ${WORK_DIR})
  file(WRITE ${WORK_DIR}/${file} "#include \"${header}\"\n")
  execute_process(
    COMMAND ${CMAKE_COMMAND} -D ROOT=${WORK_DIR} -D "LAYERS=low;parts;top" -D APART=parts
            -P ${CMAKE_CURRENT_LIST_DIR}/../scripts/check-layers.cmake
    RESULT_VARIABLE failed ERROR_VARIABLE complaint)
  if((verdict STREQUAL "allowed" AND failed) OR (verdict STREQUAL "refused" AND NOT complaint MATCHES ${file}))
    message(SEND_ERROR "${header} in ${file} should be ${verdict}. ${complaint}")
  endif()
endfunction()

expect(allowed top/a.cpp parts/one/a.hpp)
expect(allowed parts/one/a.cpp parts/one/a.hpp)
expect(allowed parts/one/a.cpp low/a.hpp)
expect(allowed low/a.cpp library/a.hpp)
expect(refused low/a.hpp top/a.hpp)
expect(refused low/a.hpp ../top/a.hpp)
expect(refused parts/one/a.cpp parts/two/a.hpp)
expect(refused stray/a.cpp low/a.hpp)
