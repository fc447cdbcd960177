import type { ComponentChildren, JSX } from "preact";

interface Props {
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ onFile, children }: Props): JSX.Element {
  return (
    <label class="button file-button">
      {children}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again once it is mended.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
