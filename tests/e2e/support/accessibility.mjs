// axe-core's audit of a page as it stands.
import assert from "node:assert/strict";
import axe from "axe-core";

const FAILING_IMPACTS = ["serious", "critical"];

/** A theme changes only colours, so the second is spared the other rules. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function faultsOf(page, theme, runOnly) {
  const { violations } = await page.evaluate(
    async ([theme, runOnly]) => {
      const root = document.documentElement;
      const before = root.dataset.theme;
      root.dataset.theme = theme;
      // Colours that are still fading in would be judged halfway.
      for (const animation of document.getAnimations()) animation.cancel();
      const results = await window.axe.run({
        resultTypes: ["violations"],
        preload: false,
        ...(runOnly && { runOnly }),
      });
      root.dataset.theme = before;
      return { violations: results.violations };
    },
    [theme, runOnly],
  );
  return violations
    .filter(({ impact }) => FAILING_IMPACTS.includes(impact))
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html}\n${failureSummary}`),
    );
}

/** Fails on anything serious, in the light theme or the dark. Bring the page to the screen named `screen` first. */
export async function assertAccessible(page, screen) {
  // Evaluated rather than added as a script, which the Content-Security-Policy would refuse.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = [...(await faultsOf(page, "light")), ...(await faultsOf(page, "dark", COLOUR_RULES))];
  assert.deepEqual(faults, [], `${screen}:\n${faults.join("\n\n")}`);
}
