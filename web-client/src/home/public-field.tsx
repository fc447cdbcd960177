import type { JSX } from "preact";
import { OptionField } from "../options/option-field";
import { text } from "../text";

export function PublicField({
  listed,
  onListed,
}: {
  listed: boolean;
  onListed: (listed: boolean) => void;
}): JSX.Element {
  return (
    <OptionField
      spec={{
        type: "boolean",
        name: "public",
        label: text.create.public,
        help: text.create.publicHelp,
        default: false,
      }}
      value={listed}
      onValue={(value) => onListed(value === true)}
    />
  );
}
