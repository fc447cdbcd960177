#include "rivals.hpp"

#include <cmath>
#include <memory>

#include "host/time_allowance.hpp"
#include "search/judge.hpp"

namespace mancala::rivals {
namespace {

constexpr int unbounded = 4 * certain_win;

class BestReply {
 public:
  BestReply(const Line& line, Effort effort)
      : game_(line.game()), root_(line.position()), effort_(std::move(effort)) {}

  Move choose() {
    MoveList moves = game_.legal_moves(root_);
    for (int depth = 1; depth < Effort::deepest && !stopped_; ++depth) {
      int best = -unbounded;
      for (Move& move : moves) {
        const int value = value_after(root_, move, depth, best, unbounded);
        if (stopped_) break;
        if (value <= best) continue;
        best = value;
        std::rotate(moves.begin(), &move, &move + 1);
      }
    }
    return moves[0];
  }

 private:
  int value_after(const Position& position, Move move, int depth, int low, int high) {
    if (++nodes_ % 64 == 0 && effort_.has_used(1)) stopped_ = true;
    const Seat hero = root_.turn;
    Position next = position;
    game_.play(next, move);
    if (depth == 1 || next.over() || stopped_) return judge(game_, next, hero);
    if (next.turn == position.turn) return value_of(next, depth - 1, low, high);
    if (position.turn != hero) {
      next.turn = hero;
      return value_of(next, depth - 1, low, high);
    }
    for (next.turn = 0; next.turn < game_.board().seats() && low < high; ++next.turn) {
      if (next.turn != hero) high = std::min(high, value_of(next, depth - 1, low, high));
    }
    return high;
  }

  int value_of(const Position& position, int depth, int low, int high) {
    const MoveList moves = game_.legal_moves(position);
    if (moves.empty()) return judge(game_, position, root_.turn);
    const bool heros = position.turn == root_.turn;
    for (const Move move : moves) {
      const int value = value_after(position, move, depth, low, high);
      (heros ? low : high) = heros ? std::max(low, value) : std::min(high, value);
      if (low >= high) break;
    }
    return heros ? low : high;
  }

  const Game& game_;
  const Position& root_;
  Effort effort_;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

class MonteCarlo {
 public:
  MonteCarlo(const Line& line, Random& random)
      : game_(line.game()), root_(line.position()), random_(random) {}

  Move choose(const Effort& effort) {
    Node root;
    do {
      for (int batch = 0; batch < 16; ++batch) visit(root, root_);
    } while (!effort.has_used(1));
    return std::ranges::max_element(root.children, {}, [](const Node& node) { return node.reward; })->move;
  }

 private:
  using Rewards = std::array<double, max_seats>;

  struct Node {
    Move move;
    int visits = 0;
    double reward = 0;  // In all, for the seat that made the move.
    std::vector<Node> children;
  };

  Rewards visit(Node& node, Position position) {
    const bool is_new = node.visits++ == 0;
    if (position.over() || is_new) return play_out(position);
    if (node.children.empty()) {
      for (const Move move : game_.legal_moves(position)) node.children.push_back({move});
    }
    const double curiosity = 0.1 * std::log(node.visits);
    Node& child = *std::ranges::max_element(node.children, {}, [&](const Node& each) {
      return each.visits == 0 ? 1e9 : (each.reward / each.visits) + std::sqrt(curiosity / each.visits);
    });
    const Seat mover = position.turn;
    game_.play(position, child.move);
    const Rewards rewards = visit(child, position);
    child.reward += rewards[mover];
    return rewards;
  }

  Rewards play_out(Position position) {
    constexpr int moves_played = 4;
    for (int move = 0; move < moves_played && !position.over(); ++move) {
      game_.play(position, random_.pick(game_.legal_moves(position)));
    }
    Rewards rewards{};
    for (Seat seat = 0; seat < game_.board().seats(); ++seat) {
      rewards[seat] = 1 / (1 + std::exp(-judge(game_, position, seat) / (8.0 * seed_merit)));
    }
    return rewards;
  }

  const Game& game_;
  const Position& root_;
  Random& random_;
};

Effort timed(std::chrono::milliseconds time) {
  return {.time_used = server::time_allowance(time)};
}

}  // namespace

Player alpha_beta(Horizon horizon, std::chrono::milliseconds time_a_move) {
  return [=, table = std::make_shared<Transpositions>()](const Match& match, Random& random) {
    const Line& line = line_of(match);
    std::vector<Candidate> candidates;
    for (const Move move : line.game().legal_moves(line.position()))
      candidates.push_back({move, random.below(8)});
    return search_alpha_beta(line, candidates, timed(time_a_move), horizon, *table).move();
  };
}

Player best_reply(std::chrono::milliseconds time_a_move) {
  return [=](const Match& match, Random&) { return BestReply(line_of(match), timed(time_a_move)).choose(); };
}

Player monte_carlo(std::chrono::milliseconds time_a_move) {
  return [=](const Match& match, Random& random) {
    return MonteCarlo(line_of(match), random).choose(timed(time_a_move));
  };
}

}  // namespace mancala::rivals
