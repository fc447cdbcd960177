import type { JSX } from "preact";
import { DesignLink } from "../design/design-link";
import { isDesignable } from "../design/designable";
import type { Game } from "../protocol";
import { botName } from "../room/seat-names";
import { text } from "../text";
import { describeResult, seatNames } from "../text/describe";
import { OptionList } from "../ui/game-facts";
import type { Sheet } from "./api";

/** Empty where the name is not known. */
export function playersOf({ players, bots = [] }: Sheet): string[] {
  return players.map((name, seat) => name || (botName(bots, seat) ?? ""));
}

export function outcomeOf(sheet: Sheet): { headline: string; detail?: string } {
  const { id, result, resigned = [] } = sheet;
  if (!result) return { headline: id ? text.record.unfinished : text.study.noResult };
  const names = seatNames(playersOf(sheet));
  return describeResult(
    result,
    names,
    [],
    names.filter((_, seat) => resigned.includes(seat)),
  );
}

export function AboutGame({ sheet, game }: { sheet: Sheet; game?: Game }): JSX.Element {
  return (
    <details class="card">
      <summary>{text.study.about}</summary>
      {game &&
        (isDesignable(game) ? (
          <DesignLink game={game} options={sheet.options} />
        ) : (
          <OptionList game={game} options={sheet.options} />
        ))}
      <dl class="option-list">
        {Object.entries(sheet.tags ?? {}).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
