import type { JSX } from "preact";

interface Props {
  chosen: number[];
  min: number;
  max: number;
  onValue: (chosen: number[]) => void;
}

/** A button for each number of a range, any of which may be pressed. */
export function NumberSet({ chosen, min, max, onValue }: Props): JSX.Element {
  const all = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return (
    <div class="number-set">
      {all.map((number) => (
        <button
          key={number}
          type="button"
          class={chosen.includes(number) ? "button primary" : "button"}
          aria-pressed={chosen.includes(number)}
          onClick={() => onValue(all.filter((each) => chosen.includes(each) !== (each === number)))}
        >
          {number}
        </button>
      ))}
    </div>
  );
}
