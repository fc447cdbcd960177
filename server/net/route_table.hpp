#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/address_limiter.hpp"
#include "net/http_message.hpp"
#include "net/target.hpp"
#include "util/reply.hpp"
#include "util/secrets.hpp"

namespace mancala::server {

/// Called exactly once, on any thread and perhaps at once.
using Respond = std::function<void(HttpResponse)>;

/// A request on its way to an answer. Only `respond` may be kept past the handler's return.
struct Call {
  const HttpRequest& request;
  const Target& target;
  std::string starred;  ///< The part of the path at the pattern's star.
  IpAddress client;
  AddressLimiter& limiter;
  Respond respond;

  void answer(std::string document) const { respond(json_response(HttpStatus::Ok, std::move(document))); }
  void refuse(const Error& error) const { respond(error_response(error)); }
  /// For answering later with a JSON document, or its error.
  Reply<std::string> reply(HttpStatus success = HttpStatus::Ok) const;

  std::optional<std::string_view> query(std::string_view key) const;
  /// Who is asking, for taking turns.
  std::string asker() const { return household_of(client).to_string(); }
  /// Empty if there is none.
  std::string_view bearer_token() const;
};

/// It runs on the thread that serves HTTP, so it must not block.
using Handler = std::function<void(const Call&)>;

/// Answers 401 to a request with no token.
Handler with_identity(std::function<void(const Call&, const Identity&)> handler);

enum class Body {
  Short,
  Record,  ///< It may be four times as long, which holds the longest game.
  File,    ///< It has a limit of its own, and need not be JSON.
};

struct Route {
  std::string_view method;   ///< `GET` also answers `HEAD`.
  std::string_view pattern;  ///< Such as `/api/records/*`.
  std::optional<Quota> costs;
  bool takes_a_code = false;  ///< So that 404 means a wrong guess.
  Body body = Body::Short;
};

/// Features fill it before the first request.
class RouteTable {
 public:
  RouteTable(AddressLimiter& limiter, const Limits& limits);

  void add(Route route, Handler handler) { routes_.push_back({route, std::move(handler)}); }

  void dispatch(const HttpRequest& request, const IpAddress& client, Respond respond) const;
  std::size_t body_limit(std::string_view target) const;
  std::size_t longest_body() const;

  /// The room that a WebSocket asks for, or none if the target is no WebSocket's. A code that no
  /// room could have comes back empty.
  static std::optional<std::string> socket_room(std::string_view target);

 private:
  struct Row {
    Route route;
    Handler handler;
  };

  void follow(const Row& row, Call call) const;

  AddressLimiter& limiter_;
  const Limits& limits_;
  std::vector<Row> routes_;
};

Error not_found();
/// For a list's `?after=`.
Error bad_cursor();

}  // namespace mancala::server
