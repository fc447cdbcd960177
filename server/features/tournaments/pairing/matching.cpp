#include "features/tournaments/pairing/matching.hpp"

#include <lemon/full_graph.h>
#include <lemon/matching.h>

#include <algorithm>

namespace mancala::server::tournament {

std::vector<int> cheapest_matching(int count, const std::function<Cost(int, int)>& cost) {
  using Graph = lemon::FullGraph;
  const Graph graph(count);
  Graph::EdgeMap<Cost> weights(graph);
  for (int one = 0; one < count; ++one) {
    for (int other = one + 1; other < count; ++other)
      weights[graph.edge(graph(one), graph(other))] = -cost(one, other);
  }
  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<Cost>> matching(graph, weights);
  matching.run();
  std::vector<int> partners(count);
  for (int one = 0; one < count; ++one) partners[one] = Graph::index(matching.mate(graph(one)));
  return partners;
}

}  // namespace mancala::server::tournament
