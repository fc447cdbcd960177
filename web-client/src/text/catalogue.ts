// Puts the server's catalogue, which is in English, into the language in use.
import type { Game, OptionSpec } from "../protocol";
import { text } from ".";

const translate = (english: string): string => text.catalogue[english] ?? english;

function translateOption(spec: OptionSpec): OptionSpec {
  const words = {
    label: translate(spec.label),
    help: translate(spec.help),
    group: spec.group && (text.optionGroups[spec.group] ?? spec.group),
  };
  if (spec.type !== "choice") return { ...spec, ...words };
  const choices = spec.choices.map(({ value, label }) => ({ value, label: translate(label) }));
  return { ...spec, ...words, choices };
}

export function translateGame(game: Game): Game {
  const name = translate(game.name);
  return {
    ...game,
    name,
    // The search must still find it by its English name.
    other_names: [game.name, ...game.other_names].filter((other) => other !== name),
    origin: translate(game.origin),
    summary: translate(game.summary),
    options: game.options.map(translateOption),
  };
}
