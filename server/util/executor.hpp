#pragma once

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/io_context.hpp>

#include "util/time.hpp"

namespace mancala::server {

namespace asio = boost::asio;

// Asio's default executor is type-erased, which costs in every operation.
using Executor = asio::io_context::executor_type;
using Timer = asio::basic_waitable_timer<SteadyClock, asio::wait_traits<SteadyClock>, Executor>;

}  // namespace mancala::server
