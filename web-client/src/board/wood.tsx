import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../ui/classes";
import { Grain } from "./grain";
import type { Hollow, Layout } from "./layout";

/** The bare board. It fills the width that it is given, and all on it is sized by the CSS length `--pit`. */
export function Wood({ layout, children }: { layout: Layout; children: ComponentChildren }): JSX.Element {
  const { ring } = layout;
  const upright = layout.form === "upright";
  const grain = useMemo(() => <Grain upright={upright} />, [upright]);
  return (
    <div class="board" style={{ "--board-width": layout.width, "--board-height": layout.height }}>
      <div
        class={classes("wood", ring && "round")}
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
