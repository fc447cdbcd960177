#pragma once

#include <boost/asio/post.hpp>
#include <memory>
#include <utility>

#include "net/socket.hpp"

namespace mancala::server {

/// Calls `ask` with a callback, which any thread may then call once, and resumes on `executor` with its
/// value.
template <class Value, class Ask>
Coroutine<Value> await_reply(const Ask& ask, Executor executor) {
  const auto start = [&](auto resume) {
    // The handler can only be moved, and the callback must be copyable.
    auto shared = std::make_shared<decltype(resume)>(std::move(resume));
    ask([executor, shared](Value value) {
      asio::post(executor, [handler = std::move(*shared), value = std::move(value)]() mutable {
        handler(std::move(value));
      });
    });
  };
  asio::use_awaitable_t<Executor> token;
  co_return co_await asio::async_initiate<decltype(token), void(Value)>(start, token);
}

}  // namespace mancala::server
