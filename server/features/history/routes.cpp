#include "features/history/routes.hpp"

#include "features/history/pages.hpp"

namespace mancala::server {

void add_history(const FeatureContext& context) {
  const auto list = [&readers = context.readers](const Call& call, const Identity& me) {
    const auto given = call.query("after");
    const auto after = given ? parse_history_cursor(*given) : HistoryCursor();
    if (!after) return call.refuse(bad_cursor());
    readers.read<std::string>(
        [id = me.id, after](db::Connection& store) { return history_page(store, id, *after); }, call.reply());
  };
  context.routes.add({"GET", "/api/me/history", Quota::Positions}, with_identity(list));
}

}  // namespace mancala::server
