#include "features/lobby/routes.hpp"

#include "features/lobby/lists.hpp"
#include "util/numbers.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t lobby_page_size = 50;
constexpr std::size_t most_of_my_games = 100;

}  // namespace

void add_lobby(const FeatureContext& context, const LiveLobby& live) {
  context.routes.add({"GET", "/api/rooms", Quota::Positions}, [&readers = context.readers](const Call& call) {
    const auto given = call.query("after");
    const auto after = given ? parse_number<std::int64_t>(*given) : std::nullopt;
    if (given && !after) return call.refuse(bad_cursor());
    readers.read<std::string>(
        [after](db::Connection& store) { return lobby_page(store, after, lobby_page_size); }, call.reply());
  });

  context.routes.add({"GET", "/api/live"}, [&live](const Call& call) { call.answer(live.document()); });

  const auto my_games = [&readers = context.readers](const Call& call) {
    readers.read<std::string>(
        [id = call.me.person.id](db::Connection& store) {
          return rooms_of_person(store, id, most_of_my_games);
        },
        call.reply());
  };
  context.routes.add({"GET", "/api/me/games", Quota::Positions, Caller::Holder}, my_games);
}

}  // namespace mancala::server
