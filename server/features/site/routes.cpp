#include "features/site/routes.hpp"

#include <memory>

#include "core/json_writer.hpp"
#include "features/site/assets.hpp"
#include "mancala/catalogue.hpp"

namespace mancala::server {
namespace {

std::string_view reach_name(Reach reach) {
  if (reach == Reach::Local) return "local";
  return reach == Reach::Network ? "network" : "public";
}

Handler always(std::string document) {
  return [document = std::move(document)](const Call& call) { call.answer(document); };
}

}  // namespace

void add_site(const FeatureContext& context, std::string_view version, const Addresses& addresses) {
  RouteTable& routes = context.routes;
  const auto assets = std::make_shared<const Assets>(client_files());
  for (const char* page : {"/", "/r/*", "/g/*", "/watch", "/design", "/learn", "/import"}) {
    routes.add({"GET", page}, [assets](const Call& call) {
      call.respond(assets->serve("index.html", call.request).value());
    });
  }
  routes.add({"GET", "/assets/*"}, [assets](const Call& call) {
    auto response = assets->serve(call.starred, call.request);
    response ? call.respond(*std::move(response)) : call.refuse(not_found());
  });

  routes.add({"GET", "/api/games"}, always(catalogue_json()));
  routes.add({"GET", "/api/server"}, always(json_object([&](JsonWriter& json) {
               json.member("version", version);
               json.member("reach", reach_name(addresses.reach));
               json.member("invite_base", addresses.for_friends);
             })));
}

}  // namespace mancala::server
