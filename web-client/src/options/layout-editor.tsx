import type { JSX } from "preact";
import { cellAt, pitName } from "../board/places";
import type { Grid, WorkedPosition } from "../protocol";
import { text } from "../text";
import { NumberInput } from "./number-input";

interface Props {
  /** Empty if there is none. */
  layout: Grid;
  /** The game as it starts without a layout. */
  plain: WorkedPosition;
  min: number;
  max: number;
  onValue: (layout: Grid | undefined) => void;
}

/** The seeds of each pit, laid out as on the board. */
export function LayoutEditor({ layout, plain, min, max, onValue }: Props): JSX.Element {
  if (layout.length === 0) {
    return (
      <button type="button" class="button" onClick={() => onValue(plain.state.pits)}>
        {text.layout.edit}
      </button>
    );
  }
  const field = (seeds: number, row: number, column: number): JSX.Element => {
    const pit = pitName(row, column);
    const changed = (to: number): Grid =>
      layout.map((counts, r) => counts.map((count, c) => (r === row && c === column ? to : count)));
    return (
      <NumberInput
        key={pit}
        labelling={{ class: `seat-${cellAt(plain.board.owners, pit)}`, "aria-label": text.layout.pit(pit) }}
        value={seeds}
        min={min}
        max={max}
        onValue={(to) => onValue(changed(to))}
      />
    );
  };
  return (
    <>
      <div class="layout-editor" style={{ "--columns": layout[0]?.length }}>
        {layout.map((counts, row) => counts.map((seeds, column) => field(seeds, row, column))).reverse()}
      </div>
      <button type="button" class="button" onClick={() => onValue(undefined)}>
        {text.layout.clear}
      </button>
    </>
  );
}
