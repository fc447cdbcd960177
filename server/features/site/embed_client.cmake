# Builds the browser client in WORK_DIR, and writes OUTPUT, a C++ file that defines client_files().

file(REMOVE_RECURSE ${WORK_DIR})
execute_process(COMMAND ${NODE} ${BUILD_SCRIPT} ${WORK_DIR} COMMAND_ERROR_IS_FATAL ANY)

file(GLOB names LIST_DIRECTORIES false RELATIVE ${WORK_DIR} ${WORK_DIR}/*)
set(rows "")
foreach(name IN LISTS names)
  file(SIZE ${WORK_DIR}/${name} size)
  file(READ ${WORK_DIR}/${name} hex HEX)
  # One string literal compiles much faster than a list of numbers.
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "      {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"features/site/client_files.hpp\"

std::span<const mancala::server::EmbeddedFile> mancala::server::client_files() {
  static constexpr EmbeddedFile files[] = {
${rows}  };
  return files;
}
")
