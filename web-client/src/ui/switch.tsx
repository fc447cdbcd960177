import type { JSX } from "preact";
import { OptionField } from "../options/option-field";

interface Props {
  name: string;
  words: { label: string; help: string };
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ name, words, on, onChange }: Props): JSX.Element {
  return (
    <OptionField
      spec={{ type: "boolean", name, ...words, default: false }}
      value={on}
      onValue={(value) => onChange(value === true)}
    />
  );
}
