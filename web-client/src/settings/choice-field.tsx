import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Preference, usePreference } from "./preference";

interface Props<Value extends string> {
  label: string;
  preference: Preference<Value>;
  nameOf: (value: Value) => JSX.Element | string;
  onChosen?: (value: Value) => void;
}

/** A preference as a row of radio buttons. A choice takes effect at once. */
export function ChoiceField<Value extends string>(props: Props<Value>): JSX.Element {
  const { label, preference, nameOf, onChosen } = props;
  const chosen = usePreference(preference);
  const group = useId();
  const choose = (value: Value): void => {
    preference.set(value);
    onChosen?.(value);
  };
  return (
    <fieldset class="choice-field">
      <legend>{label}</legend>
      {preference.values.map((value) => (
        <label key={value}>
          <input type="radio" name={group} checked={value === chosen} onChange={() => choose(value)} />
          {nameOf(value)}
        </label>
      ))}
    </fieldset>
  );
}
