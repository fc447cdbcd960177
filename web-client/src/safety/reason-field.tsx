import type { JSX } from "preact";

const LONGEST_REASON = 1000;

interface Props {
  label: string;
  reason: string;
  onReason: (reason: string) => void;
}

export function ReasonField({ label, reason, onReason }: Props): JSX.Element {
  return (
    <label class="stacked">
      {label}
      <textarea
        required
        rows={3}
        maxLength={LONGEST_REASON}
        value={reason}
        onInput={(event) => onReason(event.currentTarget.value)}
      />
    </label>
  );
}

/** The server takes one line of text. */
export function asOneLine(typed: string): string {
  return typed.replace(/\s+/g, " ").trim();
}
