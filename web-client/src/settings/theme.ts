import { theme } from "./preferences";

/** Keeps the page's `data-theme`, which the styles go by, at `light` or `dark`. */
export function followTheme(): void {
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const chosen = theme.get();
    const devices = deviceIsDark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = chosen === "device" ? devices : chosen;
  };
  deviceIsDark.addEventListener("change", apply);
  theme.watch(apply);
  apply();
}
