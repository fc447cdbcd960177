import { realTimer } from "../timer";

const TIME_TO_SAVE_MS = 60_000;

export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  realTimer(TIME_TO_SAVE_MS, () => URL.revokeObjectURL(link.href));
}
