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
#include "net/addresses.hpp"
#include "net/http_session.hpp"
#include "store/open.hpp"

namespace mancala::server {
namespace {

using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

constexpr std::chrono::milliseconds accept_retry_delay{100};
constexpr int most_being_turned_away = 32;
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

std::vector<Network> networks_in(const std::vector<std::string>& texts) {
  std::vector<Network> networks;
  for (const std::string& text : texts) {
    const auto network = Network::parse(text);
    if (!network) {
      throw std::runtime_error(fmt::format(
          "--trusted-proxy must be an IP address or a range such as 10.0.0.0/8, not {}.", quote(text)));
    }
    networks.push_back(*network);
  }
  return networks;
}

std::string where_to_find(const Addresses& addresses) {
  const std::string text = fmt::format("Mancala is listening on {}\nOpen {} to play.\n", addresses.bound,
                                       addresses.on_this_machine);
  if (addresses.reach == Reach::Local) {
    return text +
           "Only this machine can connect. For friends, start with --host 0.0.0.0 on a network that you "
           "share, or with --public-url behind a proxy.\n";
  }
  return fmt::format("{}Friends {}open {}\n", text,
                     addresses.reach == Reach::Network ? "on your network " : "", *addresses.for_friends);
}

/// Telling a connection why it is refused holds a descriptor for a moment, so only a few at once are told.
Coroutine<> turn_away_if_few(Socket socket, Error refusal, int& being_told) {
  if (being_told == most_being_turned_away) co_return;
  ++being_told;
  co_await turn_away(std::move(socket), std::move(refusal));
  --being_told;
}

Coroutine<> accept_connections(Acceptor& acceptor, Gatekeeper& gatekeeper, const Router& router, Host& host) {
  int being_turned_away = 0;
  Timer pause(acceptor.get_executor());
  SteadyClock::time_point next_warning;
  for (;;) {
    Tcp::endpoint peer;
    auto [error, socket] = co_await acceptor.async_accept(peer, as_result);
    if (!error) {
      std::ignore = socket.set_option(Tcp::no_delay(true), error);
      auto pass = gatekeeper.admit(peer.address());
      spawn(acceptor.get_executor(),
            pass ? serve_http(std::move(socket), peer.address(), *std::move(pass), router, host)
                 : turn_away_if_few(std::move(socket), pass.error(), being_turned_away));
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

void run_server(const ServerSettings& settings, const std::function<void(const std::string&)>& on_ready) {
  const Tcp::endpoint endpoint = endpoint_of(settings);
  if (settings.peer_address && !parse_endpoint(*settings.peer_address)) {
    throw std::runtime_error(
        fmt::format("--peer-address must be like 10.0.0.5:8080, not {}.", quote(*settings.peer_address)));
  }
  Gatekeeper gatekeeper(settings.limits, networks_in(settings.trusted_proxies));
  const auto store = open_store(settings.store);

  // In this order, because the host posts its last answers to `io` as it is destroyed, and a second
  // signal should not cut that short.
  asio::io_context io(1);
  asio::signal_set signals(io, SIGINT, SIGTERM);
  Acceptor acceptor = listen_on(endpoint, io.get_executor());
  Host host(*store,
            {.threads = settings.threads,
             .limits = settings.limits,
             .retention = settings.retention,
             .peer_address = settings.peer_address.value_or(peer_address(acceptor.local_endpoint()))});

  const Addresses addresses = find_addresses(acceptor.local_endpoint(), settings.public_url);
  const Router router(host, gatekeeper, {settings.version, addresses.reach, addresses.for_friends});

  signals.async_wait([&io](ErrorCode, int) { io.stop(); });
  spawn(io.get_executor(), accept_connections(acceptor, gatekeeper, router, host));
  on_ready(where_to_find(addresses));
  io.run();
  acceptor.close();
  spdlog::info("Stopping.");
}

}  // namespace mancala::server
