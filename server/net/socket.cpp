#include "net/socket.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <exception>
#include <utility>

#include "core/text.hpp"

namespace mancala::server {

void spawn(const Executor& executor, Coroutine<> coroutine) {
  asio::co_spawn(executor, std::move(coroutine), [](const std::exception_ptr& failure) {
    try {
      if (failure) std::rethrow_exception(failure);
    } catch (const std::exception& error) {
      spdlog::error("A connection failed: {}", quote(error.what()));
    }
  });
}

}  // namespace mancala::server
