#include "features/feature.hpp"

#include <utility>

namespace mancala::server {

void FeatureContext::commit(Work work, Reply<std::string> reply) const {
  // The work may ask after someone who has only just come in.
  directory.visits().flush();
  writer.write<std::string>(std::move(work),
                            [context = *this, reply = std::move(reply)](Expected<std::string> answer) {
                              if (answer) {
                                context.directory.notify();
                                context.errands.notify();
                              }
                              reply(std::move(answer));
                            });
}

void FeatureContext::add_query(Route route, Plan plan) const {
  routes.add(route, [&pool = readers, plan = std::move(plan)](const Call& call) {
    auto work = plan(call);
    work ? pool.read<std::string>(*std::move(work), call.reply()) : call.refuse(work.error());
  });
}

void FeatureContext::add_change(Route route, HttpStatus success, Plan plan) const {
  routes.add(route, [context = *this, success, plan = std::move(plan)](const Call& call) {
    auto work = plan(call);
    work ? context.commit(*std::move(work), call.reply(success)) : call.refuse(work.error());
  });
}

}  // namespace mancala::server
