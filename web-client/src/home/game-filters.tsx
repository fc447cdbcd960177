import type { JSX } from "preact";
import { text } from "../text";
import type { Phrases } from "../text/shapes";

const LONGEST_SEARCH = 100;

/** What the reader is looking for. An empty string asks for anything. */
export interface Wanted {
  typed: string;
  region: string;
  kind: string;
}

interface Props {
  wanted: Wanted;
  onWanted: (wanted: Wanted) => void;
  /** The reader is about to search. */
  onApproach: () => void;
}

export function GameFilters({ wanted, onWanted, onApproach }: Props): JSX.Element {
  const menu = (key: "region" | "kind", choices: Phrases): JSX.Element => (
    <select
      aria-label={text.finding[key].label}
      value={wanted[key]}
      onChange={(event) => onWanted({ ...wanted, [key]: event.currentTarget.value })}
    >
      <option value="">{text.finding[key].any}</option>
      {Object.entries(choices).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <div class="game-filters" role="search" onFocusIn={onApproach}>
      <input
        type="search"
        aria-label={text.home.search}
        placeholder={text.home.searchExample}
        spellcheck={false}
        maxLength={LONGEST_SEARCH}
        value={wanted.typed}
        onInput={(event) => onWanted({ ...wanted, typed: event.currentTarget.value })}
      />
      {menu("region", text.finding.regions)}
      {menu("kind", text.finding.kinds)}
    </div>
  );
}
