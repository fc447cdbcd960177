import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text";

interface Props {
  value: number;
  min: number;
  max: number;
  labelling: Pick<JSX.InputHTMLAttributes, "id" | "name" | "class" | "aria-label" | "aria-describedby">;
  onValue: (value: number) => void;
}

/** Passes on only whole numbers within its range. Anything else stays in the field, marked as invalid. */
export function NumberInput({ value, min, max, labelling, onValue }: Props): JSX.Element {
  const [draft, setDraft] = useState<{ typed: string; over: number }>();
  return (
    <input
      {...labelling}
      type="number"
      inputMode="numeric"
      required
      min={min}
      max={max}
      title={text.create.range(min, max)}
      value={draft?.over === value ? draft.typed : value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={({ currentTarget: field }) => {
        setDraft(field.validity.valid ? undefined : { typed: field.value, over: value });
        if (field.validity.valid) onValue(field.valueAsNumber);
      }}
    />
  );
}
