// A recipe in an address: /design#board=ring-4&capture-counts=2,4&pits=1,2,3/3,2,1
// It is in the fragment, where no chat program adds tracking parameters of its own.
import { changesIn } from "../options/values";
import type { Options, OptionSpec, OptionValue } from "../protocol";

export const DESIGN_PATH = "/design";

function written(value: OptionValue): string {
  if (!Array.isArray(value)) return new URLSearchParams({ "": String(value) }).toString().slice(1);
  return value.some(Array.isArray) ? value.map(String).join("/") : String(value);
}

export function pathOfOptions(options: Options): string {
  const parts = Object.entries(options).map(([name, value]) => `${name}=${written(value)}`);
  return parts.length > 0 ? `${DESIGN_PATH}#${parts.join("&")}` : DESIGN_PATH;
}

export function designPath(specs: OptionSpec[], values: Options): string {
  return pathOfOptions(changesIn(specs, values));
}

function numbersIn(words: string, { min, max }: { min: number; max: number }): number[] | undefined {
  if (!/^\d+(,\d+)*$/.test(words)) return undefined;
  const numbers = words.split(",").map(Number);
  return numbers.every((number) => number >= min && number <= max) ? numbers : undefined;
}

/** Undefined if the words are no value of that option. */
function read(spec: OptionSpec, words: string): OptionValue | undefined {
  switch (spec.type) {
    case "boolean":
      return [true, false].find((value) => String(value) === words);
    case "integer":
      return words.includes(",") ? undefined : numbersIn(words, spec)?.[0];
    case "choice":
      return spec.choices.find(({ value }) => String(value) === words)?.value;
    case "text":
      return [...words].length <= spec.max && !/[\p{Cc}\uFFFD]/u.test(words) ? words : undefined;
    case "numbers": {
      const numbers = words === "" ? [] : numbersIn(words, spec);
      return numbers && [...new Set(numbers)].sort((a, b) => a - b);
    }
    case "grid": {
      const rows = words.split("/").map((row) => numbersIn(row, spec) ?? []);
      return rows.every(({ length }) => length > 0 && length === rows[0]?.length) ? rows : undefined;
    }
  }
}

export interface LinkedRecipe {
  values: Options;
  /** The parts of the link that were left out. */
  unreadable: string[];
}

export function readRecipe(specs: OptionSpec[], fragment: string): LinkedRecipe {
  const recipe: LinkedRecipe = { values: {}, unreadable: [] };
  for (const [name, words] of new URLSearchParams(fragment.replace(/^#/, ""))) {
    const spec = specs.find((each) => each.name === name);
    // Messengers take the punctuation after a link into it.
    const value = spec && (read(spec, words) ?? read(spec, words.replace(/(\w)[.,;:!?)\]»”"']+$/, "$1")));
    if (value === undefined) recipe.unreadable.push(words ? `${name}=${words}` : name);
    else recipe.values[name] = value;
  }
  return recipe;
}
