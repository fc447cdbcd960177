// Turns each game's rules.md into an HTML fragment, which the client fetches when asked.
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import MarkdownIt from "markdown-it";

// Raw HTML stays off, so the client can trust what comes out.
const markdown = new MarkdownIt({ html: false, typographer: true });

function fragmentOf(source) {
  // The client supplies the title, one level above the page's sections.
  const tokens = markdown.parse(source.replace(/^# .*\n/, ""), {});
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.type.startsWith("heading_")) token.tag = `h${Number(token.tag[1]) + 1}`;
    // Following a source must not take a player out of the game.
    if (token.type === "link_open") token.attrs.push(["target", "_blank"], ["rel", "noopener"]);
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

export async function writeRulesPages(sourceDir, outDir) {
  for (const game of await readdir(sourceDir)) {
    const page = join(sourceDir, game, "rules.md");
    if (!existsSync(page)) continue;
    await writeFile(join(outDir, `rules-${game}.html`), fragmentOf(await readFile(page, "utf8")));
  }
}
