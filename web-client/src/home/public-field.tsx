import type { JSX } from "preact";
import { text } from "../text";
import { Switch } from "../ui/switch";

interface Props {
  listed: boolean;
  onListed: (listed: boolean) => void;
}

export function PublicField({ listed, onListed }: Props): JSX.Element {
  return <Switch name="public" words={text.hosting.switches.public} on={listed} onChange={onListed} />;
}
