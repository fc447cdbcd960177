/** Copies a field's text, and leaves it selected. Pages served over plain HTTP have no clipboard API. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
