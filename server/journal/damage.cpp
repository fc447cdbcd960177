#include "journal/damage.hpp"

#include <spdlog/spdlog.h>

#include <mutex>
#include <nlohmann/json.hpp>
#include <set>
#include <string>

#include "core/text.hpp"

namespace mancala::server {

void report_damage(std::string_view code, std::string_view cause) {
  constexpr std::size_t most_remembered = 10'000;
  static std::mutex mutex;
  static std::set<std::string> reported;
  const std::lock_guard lock(mutex);
  if (reported.size() == most_remembered) reported.clear();
  if (reported.emplace(code).second)
    spdlog::error("Room {} is damaged: {}. `mancala verify` checks the whole store.", on_one_line(code),
                  on_one_line(cause));
}

bool is_sound_document(std::string_view text) {
  return text.starts_with(R"({")") && text.ends_with('}') && text.find('\0') == std::string_view::npos &&
         nlohmann::json::accept(text);
}

}  // namespace mancala::server
