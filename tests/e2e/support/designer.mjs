export const field = (page, option) => page.locator(`[name="${option}"]`);
export const upToDate = (page) => page.locator('.design:not(.refused) .outcome[aria-busy="false"]').waitFor();
