#include <fmt/format.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <limits>
#include <memory>
#include <stdexcept>
#include <thread>

#include "cli/commands.hpp"
#include "core/text.hpp"
#include "net/server.hpp"
#include "net/target.hpp"

namespace mancala::cli {
namespace {

constexpr int max_threads = 256;

struct ServeFlags {
  std::string host = "127.0.0.1";
  int port = 8080;
  std::string data = "./mancala-data";
  int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 16);
  std::string public_url;
  bool no_rate_limits = false;
};

// Not CLI11's validator, because some of its versions ignore an environment variable that fails one.
int within(int value, int min, int max, std::string_view flag) {
  if (value >= min && value <= max) return value;
  throw std::runtime_error(fmt::format("{} must be from {} to {}, not {}.", flag, min, max, value));
}

server::ServerSettings settings_from(const ServeFlags& flags) {
  server::ServerSettings settings{
      .version = MANCALA_VERSION,
      .host = flags.host,
      .port = static_cast<std::uint16_t>(
          within(flags.port, 0, std::numeric_limits<std::uint16_t>::max(), "--port")),
      .data_folder = flags.data,
      .threads = static_cast<std::size_t>(within(flags.threads, 1, max_threads, "--threads"))};
  if (flags.no_rate_limits) settings.limits.messages = settings.limits.chat = std::nullopt;
  if (!flags.public_url.empty()) {
    settings.public_url = server::parse_origin(flags.public_url);
    if (!settings.public_url) {
      throw std::runtime_error(fmt::format(
          "--public-url must be like https://example.org, with no path, not {}.", quote(flags.public_url)));
    }
  }
  return settings;
}

void prepare_process() {
  spdlog::set_default_logger(spdlog::stderr_color_mt("mancala"));
  // Whoever reads our output may leave, and games should go on.
  std::signal(SIGPIPE, SIG_IGN);
  // The usual soft limit allows only about a thousand connections.
  if (rlimit descriptors{}; getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
  }
}

void print_addresses(const server::Addresses& addresses) {
  std::cout << "Mancala is listening on " << addresses.bound << '\n'
            << "Open " << addresses.on_this_machine << " to play.\n";
  switch (addresses.reach) {
    case server::Reach::Public: std::cout << "Friends open " << *addresses.for_friends << '\n'; break;
    case server::Reach::Network:
      std::cout << "Friends on your network open " << *addresses.for_friends << '\n';
      break;
    case server::Reach::Local:
      std::cout << "Only this machine can connect. For friends, start with --host 0.0.0.0 on a network that "
                   "you share, or with --public-url behind a proxy.\n";
      break;
  }
  std::cout.flush();
}

}  // namespace

void add_serve(CLI::App& app) {
  const auto flags = std::make_shared<ServeFlags>();
  CLI::App* command = app.add_subcommand("serve", "Run the game server");
  command->option_defaults()->always_capture_default()->take_last();
  command->add_option("--host", flags->host, "Address to listen on; 0.0.0.0 lets other machines in")
      ->envname("MANCALA_HOST");
  command->add_option("--port", flags->port, "Port for HTTP and WebSocket; 0 picks a free one")
      ->envname("MANCALA_PORT");
  command->add_option("--data", flags->data, "Folder that keeps rooms and games")->envname("MANCALA_DATA");
  command->add_option("--threads", flags->threads, "Threads that run rooms")->envname("MANCALA_THREADS");
  command->add_option("--public-url", flags->public_url, "Address for invites, such as https://example.org")
      ->envname("MANCALA_PUBLIC_URL");
  command->add_flag("--no-rate-limits", flags->no_rate_limits, "Let clients send as quickly as they like")
      ->envname("MANCALA_NO_RATE_LIMITS");

  command->callback([flags] {
    const server::ServerSettings settings = settings_from(*flags);
    prepare_process();
    server::run_server(settings, print_addresses);
  });
}

}  // namespace mancala::cli
