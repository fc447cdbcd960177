import type { JSX } from "preact";
import type { Game, Options } from "../protocol";
import { text } from "../text";
import { Link } from "../ui/link";
import { designPath } from "./recipe-link";

export function DesignLink({ game, options }: { game: Game; options: Options }): JSX.Element {
  return <Link href={designPath(game.options, options)}>{text.rules.toDesigner}</Link>;
}
