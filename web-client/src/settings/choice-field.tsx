import type { JSX } from "preact";
import { Chips } from "../ui/chips";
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
  const choose = (value: Value): void => {
    preference.set(value);
    onChosen?.(value);
  };
  return (
    <Chips
      legend={label}
      choices={preference.values.map((value) => [value, nameOf(value)])}
      value={chosen}
      onValue={choose}
    />
  );
}
