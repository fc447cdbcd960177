import type { JSX } from "preact";
import { useId } from "preact/hooks";

export type Choice = [value: string, label: string];

interface Props {
  label: string;
  choices: Choice[];
  /** One that is not among the choices, as from an address, is shown as it is. */
  value: string;
  onValue: (value: string) => void;
}

export function Select({ label, choices, value, onValue }: Props): JSX.Element {
  const id = useId();
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  return (
    <div class="stacked">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onValue(event.currentTarget.value)}>
        {all.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
