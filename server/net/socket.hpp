#pragma once

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "util/executor.hpp"

namespace mancala::server {

using Tcp = asio::ip::tcp;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using ErrorCode = boost::system::error_code;

template <class T = void>
using Coroutine = asio::awaitable<T, Executor>;

/// The completion token with which `co_await` gives an error as a value.
inline constexpr asio::as_tuple_t<asio::use_awaitable_t<Executor>> as_result{
    asio::use_awaitable_t<Executor>{}};

/// Runs a coroutine to its end. An exception that escapes it is logged, and harms nothing else.
void spawn(const Executor& executor, Coroutine<> coroutine);

}  // namespace mancala::server
