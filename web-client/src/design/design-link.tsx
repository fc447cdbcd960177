import type { JSX } from "preact";
import type { Options } from "../protocol";
import { text } from "../text";
import { Link } from "../ui/link";
import { pathOfOptions } from "./recipe-link";

/** It names every option, since only the designer loads their defaults. */
export function DesignLink({ options }: { options: Options }): JSX.Element {
  return <Link href={pathOfOptions(options)}>{text.rules.toDesigner}</Link>;
}
