#include "net/listener.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "net/http_session.hpp"

namespace mancala::server {
namespace {

using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

constexpr std::chrono::milliseconds accept_retry_delay{100};
constexpr int most_being_turned_away = 32;
constexpr std::chrono::minutes accept_warning_interval{1};

Tcp::endpoint endpoint_of(const std::string& host, std::uint16_t port) {
  if (host == "localhost") return {asio::ip::address_v4::loopback(), port};
  ErrorCode error;
  const auto address = asio::ip::make_address(host, error);
  if (error) {
    throw std::runtime_error(
        fmt::format("--host must be an IP address, such as 127.0.0.1 or 0.0.0.0, not {}.", quote(host)));
  }
  return {address, port};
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

/// Telling a connection why it is refused holds a descriptor for a moment, so only a few at once are told.
Coroutine<> turn_away_if_few(Socket socket, Error refusal, int& being_told) {
  if (being_told == most_being_turned_away) co_return;
  ++being_told;
  co_await turn_away(std::move(socket), std::move(refusal));
  --being_told;
}

Coroutine<> accept_connections(Acceptor& acceptor, AddressLimiter& limiter, const Backend& backend) {
  int being_turned_away = 0;
  Timer pause(acceptor.get_executor());
  SteadyClock::time_point next_warning;
  for (;;) {
    Tcp::endpoint peer;
    auto [error, socket] = co_await acceptor.async_accept(peer, as_result);
    if (!error) {
      std::ignore = socket.set_option(Tcp::no_delay(true), error);
      auto pass = limiter.admit(peer.address());
      spawn(acceptor.get_executor(),
            pass ? serve_http(std::move(socket), peer.address(), *std::move(pass), backend)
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

Listener::Listener(const std::string& host, std::uint16_t port, const Executor& executor)
    : acceptor_(listen_on(endpoint_of(host, port), executor)) {}

void Listener::start(AddressLimiter& limiter, const Backend& backend) {
  spawn(acceptor_.get_executor(), accept_connections(acceptor_, limiter, backend));
}

}  // namespace mancala::server
