import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../ui/classes";
import { Grain } from "./grain";
import type { Hollow, Layout } from "./layout";

interface Props {
  layout: Layout;
  /** For the element that holds everything on the board. */
  surface?: Pick<JSX.HTMLAttributes<HTMLDivElement>, "role" | "aria-label" | "onKeyDown">;
  children: ComponentChildren;
}

/** The bare board. It fills the width that it is given, and all on it is sized by the CSS length `--pit`. */
export function Wood({ layout, surface, children }: Props): JSX.Element {
  const { ring } = layout;
  const upright = layout.form === "upright";
  const grain = useMemo(() => <Grain upright={upright} />, [upright]);
  return (
    <div class="board" style={{ "--board-width": layout.width, "--board-height": layout.height }}>
      <div
        {...surface}
        class={classes("wood", ring && "round", layout.ends && !upright && "with-ends")}
        style={ring && { "--band": ring.band, "--radius": ring.radius }}
      >
        {grain}
        {ring && <div class="ring-hole" />}
        {children}
      </div>
    </div>
  );
}

export function placedAt({ x, y, width, height }: Hollow): Record<string, number> {
  return { "--left": x - width / 2, "--top": y - height / 2, "--width": width, "--height": height };
}
