import type { JSX } from "preact";
import type { Feature } from "./features";

const DRAWINGS: Record<Feature, string> = {
  house: "M5 12l7-6.5 7 6.5M7.5 11v7h9v-7",
  blocked: "M7 11.5h10V18H7zM9 11.5V9a3 3 0 0 1 6 0v2.5",
  eye: "M4 12q8-10 16 0-8 10-16 0zM12 11.2a.8.8 0 1 0 0 1.6.8.8 0 0 0 0-1.6",
  reverse: "M17.5 14a6 6 0 1 1-.5-5.5M18 5v4.5h-4.5",
  head: "M6 17 5 8l4 3.5L12 6l3 5.5L19 8l-1 9z",
  opened: "M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 4v5m0 6v5m-8-8h5m6 0h5",
  closed: "M7 7l10 10M17 7 7 17",
  ceded: "M8 19V5.5h9l-2.5 3.5 2.5 3.5H8",
};

export function FeatureIcon({ feature }: { feature: Feature }): JSX.Element {
  return (
    <svg class={`feature-icon is-${feature}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={DRAWINGS[feature]} />
    </svg>
  );
}
