// Turns the players' rules in docs/games into HTML fragments, which the client fetches when asked.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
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
  const pages = (await readdir(sourceDir)).filter((name) => name.endsWith(".md") && name !== "README.md");
  for (const page of pages) {
    const source = await readFile(join(sourceDir, page), "utf8");
    await writeFile(join(outDir, `rules-${basename(page, ".md")}.html`), fragmentOf(source));
  }
}
