// `backup` and `migrate`, which both copy a store.

#include "store/copy.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/stores.hpp"

namespace mancala::cli {
namespace {

struct CopyArguments {
  std::string from = default_data_folder;
  std::string database;
  std::string to;
};

void copy_to(const std::string& target, server::Store& source) {
  const std::size_t rooms = server::copy_store(source, *server::open_store(target));
  fmt::print("Copied {} {}.\n", rooms, rooms == 1 ? "room" : "rooms");
}

void run_migrate(const CopyArguments& arguments) {
  auto source = server::open_store(arguments.from, server::Access::Reading);
  // Moves made during the copy would be left behind. Opening a folder for ourselves fails if it is in use.
  if (source->lease() == nullptr) {
    source = server::open_store(arguments.from);
  } else if (source->lease()->any_is_live()) {
    throw std::runtime_error(
        "A server is running on that database. Stop every one, or use `mancala backup`.");
  }
  copy_to(arguments.to, *source);
}

}  // namespace

void add_backup(CLI::App& app) {
  const auto arguments = std::make_shared<CopyArguments>();
  CLI::App* command =
      app.add_subcommand("backup", "Copy a store, even while it is in use, to a new data folder");
  command->add_option("folder", arguments->to, "Where the copy goes. To restore, serve from it.")->required();
  command->add_option("--data", arguments->from, "The data folder to copy")
      ->envname("MANCALA_DATA")
      ->capture_default_str();
  command->add_option("--database", arguments->database, "A postgres:// URL to copy instead")
      ->envname("MANCALA_DATABASE");
  command->callback([arguments] {
    copy_to(arguments->to,
            *server::open_store(chosen_store(arguments->from, arguments->database), server::Access::Reading));
  });
}

void add_migrate(CLI::App& app) {
  const auto arguments = std::make_shared<CopyArguments>();
  CLI::App* command =
      app.add_subcommand("migrate", "Copy a store that no server is using to an empty one, whole");
  command->add_option("--from,--data", arguments->from, "A data folder or a postgres:// URL")
      ->capture_default_str();
  command->add_option("--to,--database", arguments->to, "The same")->required();
  command->callback([arguments] { run_migrate(*arguments); });
}

}  // namespace mancala::cli
