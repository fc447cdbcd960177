// Options and recipes: three bytes choose an option of a game, and a value for it that may be out of range.

#include "features/analysis/documents.hpp"
#include "fuzz.hpp"

namespace mancala::fuzz {
namespace {

OptionValue value_for(const OptionSpec& spec, int first, int second) {
  switch (spec.type) {
    case OptionType::Boolean: return first % 2 == 0;
    case OptionType::Integer: return spec.min - 1 + (first % (spec.max - spec.min + 3));
    case OptionType::Choice: return spec.choices[first % spec.choices.size()].value;
    case OptionType::Text: return std::string(second % 50, static_cast<char>(first));
    case OptionType::NumberList: return Numbers{first % 40, second % 40};
    case OptionType::PitGrid: break;
  }
  return Grid(first % 7, Numbers(second % 14, first / 7));
}

}  // namespace

void try_input(std::string_view input) {
  if (input.empty()) return;
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(input[index]); };
  const GameInfo& game = byte(0) < catalogue().size() ? *catalogue()[byte(0)] : **find_game("custom");
  Options chosen;
  for (std::size_t index = 1; index + 2 < input.size() && !game.options.empty(); index += 3) {
    const OptionSpec& spec = game.options[byte(index) % game.options.size()];
    chosen[spec.name] = value_for(spec, byte(index + 1), byte(index + 2));
  }
  const auto options = complete_options(game.id, chosen, 1);
  auto match = options ? Match::from({game.id, *options}) : options.error();
  if (!match) return check_refusal(match.error());

  for (std::size_t move = 0; move < 40 && match->turn(); ++move) {
    const auto legal = match->legal_moves();
    require(!legal.empty() && !match->play(legal[(move * byte(0)) % legal.size()]),
            "an unfinished game has a move");
  }
  require(!server::position_document(*match, {}).empty(), "a state is JSON");
}

}  // namespace mancala::fuzz
