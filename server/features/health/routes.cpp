#include "features/health/routes.hpp"

#include "protocol/descriptions.hpp"
#include "util/metrics.hpp"

namespace mancala::server {

void add_health(const FeatureContext& context) {
  context.routes.add({"GET", "/healthz", {}, Caller::Anyone}, [&committer = context.journal.committer](
                                                                  const Call& call) {
    const bool is_failing = committer.is_failing();
    const std::string document = json_object([&](JsonWriter& json) {
      json.member("status", is_failing ? "failing" : "ok");
      if (is_failing)
        json.key("error").object([&] { write_error(json, {"unavailable", "The store cannot be written."}); });
    });
    call.respond(json_response(is_failing ? HttpStatus::Unavailable : HttpStatus::Ok, document));
  });

  context.routes.add({"GET", "/metrics", {}, Caller::Anyone}, [](const Call& call) {
    if (call.request.is_forwarded) return call.refuse(not_found());
    call.respond({HttpStatus::Ok,
                  {{"Content-Type", "text/plain; version=0.0.4"}, {"Cache-Control", "no-store"}},
                  metrics().text()});
  });
}

}  // namespace mancala::server
