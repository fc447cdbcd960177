import type { JSX } from "preact";
import { useMe } from "../net/me";
import { signInPath } from "../router";
import { text } from "../text";
import { Link } from "../ui/link";
import { Switch } from "../ui/switch";

interface Props {
  rated: boolean;
  onRated: (rated: boolean) => void;
}

/** A guest who turns it on is told what they lack. */
export function RatedField({ rated, onRated }: Props): JSX.Element {
  const isAccount = Boolean(useMe()?.username);
  return (
    <>
      <Switch name="rated" words={text.rated.field} on={rated} onChange={onRated} />
      {rated && !isAccount && (
        <p class="warning" role="status">
          {text.rated.needsAccount} <Link href={signInPath()}>{text.rated.signIn}</Link>
        </p>
      )}
    </>
  );
}
