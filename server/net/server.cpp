#include "net/server.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "net/http_session.hpp"
#include "store/sqlite_store.hpp"

namespace mancala::server {
namespace {

using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

constexpr std::chrono::milliseconds accept_retry_delay{100};
constexpr std::chrono::minutes accept_warning_interval{1};

Tcp::endpoint endpoint_of(const ServerSettings& settings) {
  if (settings.host == "localhost") return {asio::ip::address_v4::loopback(), settings.port};
  ErrorCode error;
  const auto address = asio::ip::make_address(settings.host, error);
  if (error) {
    throw std::runtime_error(fmt::format(
        "--host must be an IP address, such as 127.0.0.1 or 0.0.0.0, not {}.", quote(settings.host)));
  }
  return {address, settings.port};
}

Acceptor listen_on(const Tcp::endpoint& endpoint, const Executor& executor) {
  try {
    Acceptor acceptor(executor, endpoint.protocol());
    acceptor.set_option(Acceptor::reuse_address(true));
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
    acceptor.bind(endpoint);
    acceptor.listen();
    return acceptor;
  } catch (const boost::system::system_error& error) {
    const bool is_taken = error.code() == asio::error::address_in_use;
    throw std::runtime_error(
        fmt::format("Cannot listen on port {} of {}: {}.", endpoint.port(), endpoint.address().to_string(),
                    is_taken ? "it is already in use. Choose another with --port" : error.code().message()));
  }
}

Coroutine<> accept_connections(Acceptor& acceptor, const Services& services) {
  Timer pause(acceptor.get_executor());
  SteadyClock::time_point next_warning;
  for (;;) {
    auto [error, socket] = co_await acceptor.async_accept(as_result);
    if (!error) {
      std::ignore = socket.set_option(Tcp::no_delay(true), error);
      spawn(acceptor.get_executor(), serve_http(std::move(socket), services));
      continue;
    }

    // Out of descriptors, the caller stays queued, so trying again at once would spin.
    if (const auto now = SteadyClock::now(); now >= next_warning) {
      spdlog::warn("Cannot accept connections for now: {}", error.message());
      next_warning = now + accept_warning_interval;
    }
    pause.expires_after(accept_retry_delay);
    co_await pause.async_wait(as_result);
  }
}

}  // namespace

void run_server(const ServerSettings& settings, const std::function<void(const Addresses&)>& on_ready) {
  const Tcp::endpoint endpoint = endpoint_of(settings);
  const auto store = open_sqlite_store(settings.data_folder);

  // In this order, because the host posts its last answers to `io` as it is destroyed, and a second
  // signal should not cut that short.
  asio::io_context io(1);
  asio::signal_set signals(io, SIGINT, SIGTERM);
  Host host(*store, settings.threads);
  Acceptor acceptor = listen_on(endpoint, io.get_executor());

  const Addresses addresses = find_addresses(acceptor.local_endpoint(), settings.public_url);
  const Router router(host, {settings.version, addresses.reach, addresses.for_friends});
  const Services services{router, host, settings.limits};

  signals.async_wait([&io](ErrorCode, int) { io.stop(); });
  spawn(io.get_executor(), accept_connections(acceptor, services));
  on_ready(addresses);
  io.run();
  spdlog::info("Stopping.");
}

}  // namespace mancala::server
