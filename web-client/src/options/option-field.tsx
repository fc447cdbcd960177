import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { OptionSpec, OptionValue } from "../protocol";
import { text } from "../text";
import { parseGrid } from "./grid-text";

interface Props {
  spec: OptionSpec;
  /** `undefined` leaves the option to the server. */
  onValue: (value: OptionValue | undefined) => void;
}

function Control({ spec, onValue, id }: Props & { id: string }): JSX.Element | null {
  const labelled = { id, name: spec.name, "aria-describedby": `${id}-help` };
  switch (spec.type) {
    case "boolean":
      return (
        <input
          {...labelled}
          type="checkbox"
          defaultChecked={spec.default}
          onChange={(event) => onValue(event.currentTarget.checked)}
        />
      );
    case "integer":
      return (
        <input
          {...labelled}
          type="number"
          required
          min={spec.min}
          max={spec.max}
          title={text.create.range(spec.min, spec.max)}
          defaultValue={String(spec.default)}
          onInput={(event) => onValue(event.currentTarget.valueAsNumber)}
        />
      );
    case "choice":
      return (
        <select
          {...labelled}
          onChange={(event) => onValue(spec.choices[event.currentTarget.selectedIndex]?.value)}
        >
          {spec.choices.map(({ value, label }) => (
            <option key={value} value={value} selected={value === spec.default}>
              {label}
            </option>
          ))}
        </select>
      );
    case "grid":
      return (
        <textarea
          {...labelled}
          rows={2}
          placeholder={text.create.gridHint}
          onInput={({ currentTarget: field }) => {
            const grid = parseGrid(field.value, spec.min, spec.max);
            field.setCustomValidity(
              grid || !field.value.trim() ? "" : text.create.badGrid(spec.min, spec.max),
            );
            onValue(grid);
          }}
        />
      );
    default:
      return null;
  }
}

export function OptionField(props: Props): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.spec.label}</label>
      <small id={`${id}-help`}>{props.spec.help}</small>
      <Control {...props} id={id} />
    </div>
  );
}
