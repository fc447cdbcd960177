#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "host/host.hpp"
#include "net/assets.hpp"
#include "net/gatekeeper.hpp"
#include "net/http_message.hpp"
#include "net/target.hpp"
#include "protocol/documents.hpp"

namespace mancala::server {

/// Answers HTTP requests.
class Router {
 public:
  using Respond = std::function<void(HttpResponse)>;

  Router(Host& host, Gatekeeper& gatekeeper, const ServerInfo& server);

  /// `respond` is called exactly once, on any thread and perhaps at once. HEAD is answered as GET.
  void route(const HttpRequest& request, const IpAddress& client, Respond respond) const;

  /// The room that a WebSocket asks for, or none if the target is no WebSocket's. A code that no
  /// room could have comes back empty.
  static std::optional<std::string> socket_room(std::string_view target);

  /// Whether a request for this target may have a body as long as a file of games.
  static bool takes_a_file(std::string_view target);

 private:
  struct Call {
    const HttpRequest& request;
    const Target& target;
    std::string starred;
    Respond respond;
  };

  struct Route {
    std::string_view method;
    std::string_view pattern;
    void (Router::*handler)(const Call&) const;
    std::optional<Allowance> costs;
    bool takes_a_code = false;  ///< So that 404 means a wrong guess.
  };

  void follow(const Route& route, Call call, const IpAddress& client) const;
  void page(const Call& call) const;
  void asset(const Call& call) const;
  void games(const Call& call) const;
  void server(const Call& call) const;
  void health(const Call& call) const;
  void report_metrics(const Call& call) const;
  void lobby(const Call& call) const;
  void create_room(const Call& call) const;
  void room_record(const Call& call) const;
  void record(const Call& call) const;
  void live(const Call& call) const;
  void my_games(const Call& call) const;
  void issue_code(const Call& call) const;
  void redeem_code(const Call& call) const;
  void replay(const Call& call) const;
  void import_games(const Call& call) const;
  void export_game(const Call& call) const;
  void position(const Call& call) const;
  void trial(const Call& call) const;
  void hint(const Call& call) const;
  void review(const Call& call) const;
  void plain_socket(const Call& call) const;

  Host& host_;
  Gatekeeper& gatekeeper_;
  Assets assets_;
  std::string catalogue_;
  std::string server_;
};

}  // namespace mancala::server
