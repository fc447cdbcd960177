#include "app/cli/logging.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <memory>
#include <stdexcept>

#include "core/json_writer.hpp"
#include "core/text.hpp"

namespace mancala::cli {
namespace {

class MessageAsJson final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& line) override {
    std::string escaped;
    JsonWriter(escaped).value(std::string_view(message.payload.data(), message.payload.size()));
    line.append(escaped.data(), escaped.data() + escaped.size());
  }

  std::unique_ptr<custom_flag_formatter> clone() const override { return std::make_unique<MessageAsJson>(); }
};

}  // namespace

void start_logging(const std::string& format) {
  if (format != "text" && format != "json")
    throw std::runtime_error("--log-format must be text or json, not " + quote(format) + ".");
  spdlog::set_default_logger(spdlog::stderr_color_mt("mancala"));
  if (format == "text") return;
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<MessageAsJson>('*').set_pattern(
      R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})");
  spdlog::set_formatter(std::move(formatter));
}

void log_nothing() {
  spdlog::set_level(spdlog::level::off);
}

}  // namespace mancala::cli
