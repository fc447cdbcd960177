#pragma once

#include "cluster/cluster.hpp"
#include "live/rooms.hpp"
#include "net/route_table.hpp"

// Commands on their way to the server that has their room, by HTTP. Each carries that server's secret.
namespace mancala::server {

/// The sending end, for `Rooms`.
Rooms::Forward forward_by_http(const Executor& executor);
/// The receiving end.
void accept_forwarded_commands(RouteTable& routes, Rooms& rooms, const Cluster& cluster);

/// Answers the call with `{seq, seats}`, or the refusal.
Reply<Receipt> reply_with_receipt(const Call& call);

}  // namespace mancala::server
