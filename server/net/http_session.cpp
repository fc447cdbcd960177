#include "net/http_session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/post.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <memory>
#include <tuple>
#include <utility>

#include "net/websocket_session.hpp"

namespace mancala::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

using HttpStream = beast::basic_stream<Tcp, Executor>;
using BeastRequest = http::request<http::string_body>;
using BeastResponse = http::response<http::string_body>;

constexpr std::chrono::seconds time_to_drain{2};
constexpr const char* content_security_policy =
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'";

bool accepts_gzip(const BeastRequest& request) {
  const auto is_zero_weight = [](const auto& parameter) {
    return beast::iequals(parameter.first, "q") &&
           parameter.second.find_first_not_of("0.") == std::string::npos;
  };
  for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
    if (beast::iequals(coding, "gzip"))
      return std::none_of(parameters.begin(), parameters.end(), is_zero_weight);
  }
  return false;
}

HttpRequest simplify(BeastRequest& request) {
  return {.method = std::string(request.method_string()),
          .target = std::string(request.target()),
          .authorization = std::string(request[http::field::authorization]),
          .if_none_match = std::string(request[http::field::if_none_match]),
          .accepts_gzip = accepts_gzip(request),
          .body = std::move(request.body())};
}

/// An upgrade request with only the fields that the handshake reads. Beast parses it again in a
/// buffer of 1,536 bytes, which a browser's whole header can overflow.
std::string handshake_of(const BeastRequest& request) {
  std::string handshake = "GET / HTTP/1.1\r\nHost: -\r\nConnection: upgrade\r\nUpgrade: websocket\r\n";
  for (const auto field : {http::field::sec_websocket_key, http::field::sec_websocket_version}) {
    handshake += fmt::format("{}: {}\r\n", std::string(http::to_string(field)), std::string(request[field]));
  }
  return handshake + "\r\n";
}

BeastResponse elaborate(HttpResponse simple, const BeastRequest& request, bool keep_alive) {
  BeastResponse response;
  response.result(static_cast<unsigned>(simple.status));
  response.version(std::min(request.version(), response.version()));
  response.keep_alive(keep_alive);
  for (const auto& [name, value] : simple.headers) response.set(name, value);
  response.set("Content-Security-Policy", content_security_policy);
  response.set("X-Content-Type-Options", "nosniff");
  // A page's address holds its room's code.
  response.set("Referrer-Policy", "no-referrer");
  if (simple.status != HttpStatus::NotModified) response.content_length(simple.body.size());
  if (request.method() != http::verb::head) response.body() = std::move(simple.body);
  return response;
}

std::size_t body_limit(const BeastRequest& request, const Limits& limits) {
  return Router::takes_a_file(request.target()) ? limits.file_bytes : limits.body_bytes;
}

/// The header comes first, since how long the body may be depends on it.
Coroutine<ErrorCode> read_request(HttpStream& stream, beast::flat_buffer& buffer,
                                  http::request_parser<http::string_body>& parser, const Limits& limits) {
  parser.body_limit(std::max(limits.file_bytes, limits.body_bytes));
  const auto [error, size] = co_await http::async_read_header(stream, buffer, parser, as_result);
  if (error || parser.is_done()) co_return error;
  const std::size_t limit = body_limit(parser.get(), limits);
  if (parser.content_length().value_or(0) > limit) co_return http::error::body_limit;
  parser.body_limit(limit);
  co_return std::get<0>(co_await http::async_read(stream, buffer, parser, as_result));
}

/// None if the peer has gone or fallen silent.
std::optional<HttpResponse> explain_failed_read(ErrorCode error, std::size_t body_limit) {
  if (error == http::error::body_limit) {
    return error_response(HttpStatus::ContentTooLarge,
                          {"bad_message", fmt::format("The body is over {} bytes long.", body_limit)});
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return error_response(HttpStatus::HeaderTooLarge, {"bad_message", "The request's header is too long."});
  }
  const ErrorCode hung_up = http::error::end_of_stream;
  if (error == hung_up || error.category() != hung_up.category()) return std::nullopt;
  return error_response({"bad_message", fmt::format("That is not an HTTP request: {}.", error.message())});
}

Coroutine<HttpResponse> await_route(const Router& router, const HttpRequest& request, Executor executor) {
  const auto start = [&](auto resume) {
    // The handler can only be moved, and the router's callback must be copyable.
    auto shared = std::make_shared<decltype(resume)>(std::move(resume));
    router.route(request, [executor, shared](HttpResponse response) {
      asio::post(executor, [handler = std::move(*shared), response = std::move(response)]() mutable {
        handler(std::move(response));
      });
    });
  };
  asio::use_awaitable_t<Executor> token;
  co_return co_await asio::async_initiate<decltype(token), void(HttpResponse)>(start, token);
}

/// Closing with input unread would reset the connection, and the peer might lose our answer.
Coroutine<> close_gently(HttpStream& stream, beast::flat_buffer& buffer) {
  ErrorCode error;
  std::ignore = stream.socket().shutdown(Socket::shutdown_send, error);
  stream.expires_after(time_to_drain);
  buffer.clear();
  const auto scratch = buffer.prepare(buffer.max_size());
  while (!error) error = std::get<0>(co_await stream.async_read_some(scratch, as_result));
}

}  // namespace

Coroutine<> serve_http(Socket socket, const Services& services) {
  const Limits& limits = services.limits;
  HttpStream stream(std::move(socket));
  beast::flat_buffer buffer(limits.body_bytes);

  for (bool keep_alive = true; keep_alive;) {
    http::request_parser<http::string_body> parser;
    stream.expires_after(limits.request_time);
    const ErrorCode read_error = co_await read_request(stream, buffer, parser, limits);
    BeastRequest& request = parser.get();

    std::optional<HttpResponse> answer;
    if (read_error) {
      answer = explain_failed_read(read_error, body_limit(request, limits));
      if (!answer) co_return;
    } else if (auto room = Router::socket_room(request.target());
               room && beast::websocket::is_upgrade(request)) {
      Shard& shard = services.host.shard_for(*room);
      start_websocket(stream.release_socket(), handshake_of(request), *std::move(room), shard, limits);
      co_return;
    } else {
      const HttpRequest simple = simplify(request);
      answer = co_await await_route(services.router, simple, stream.get_executor());
    }

    keep_alive = !read_error && request.keep_alive();
    BeastResponse response = elaborate(*std::move(answer), request, keep_alive);
    stream.expires_after(limits.request_time);
    const auto [write_error, write_size] = co_await http::async_write(stream, response, as_result);
    if (write_error) co_return;
  }
  co_await close_gently(stream, buffer);
}

}  // namespace mancala::server
