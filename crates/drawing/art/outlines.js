// Writes the installed icons and lettering, as SVG path data, to the folder that it is given.
// src/icons.rs and src/art.rs read the files.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { openSync } from "fontkit";
import { svgPathBbox } from "svg-path-bbox";

const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** `middle` is the height of the characters' middle above the baseline. */
const FONTS = [
  {
    family: "noto-sans",
    weight: 700,
    middle: 357,
    characters: `${LATIN}${LATIN.toUpperCase()}0123456789+*#=!$%&^`,
  },
  {
    family: "noto-serif-jp",
    weight: 900,
    middle: 380,
    characters: "王玉飛角金銀桂香歩龍馬全圭杏と",
  },
  {
    family: "noto-serif-tc",
    weight: 900,
    middle: 380,
    characters: "帥將仕士相象俥車傌炮砲包兵卒楚河漢界",
  },
];

const { resolve } = createRequire(import.meta.url);
/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(resolve(file), "utf8"));

/** A line for each icon: its name, how far down it reaches, and where its path starts and ends. */
function icons() {
  let [index, paths] = ["", ""];
  for (const [name, icon] of Object.entries(
    readJson("@iconify-json/game-icons/icons.json").icons,
  )) {
    if (icon.hidden) continue;
    const [, path] = icon.body.match(/ d="([^"]+)"/);
    const [, , , bottom] = svgPathBbox(path);
    index += `${name} ${Math.round(bottom)} ${paths.length} ${paths.length + path.length}\n`;
    paths += path;
  }
  return { index, paths };
}

/**
 * @param {string} ranges As CSS writes them, such as `U+20-7e,U+a0`.
 * @param {number} code
 */
function isInRanges(ranges, code) {
  return ranges.split(",").some((range) => {
    const [low, high = low] = range.match(/(?<=[+-])\w+/g).map((end) => Number.parseInt(end, 16));
    return low <= code && code <= high;
  });
}

/**
 * A line for each character: itself, its width and its path.
 * @param {(typeof FONTS)[number]} font
 */
function glyphs({ family, weight, middle, characters }) {
  const folder = `@fontsource-variable/${family}`;
  // A package splits its font into many files.
  const parts = Object.entries(readJson(`${folder}/unicode.json`));
  return [...characters].map((character) => {
    const code = character.codePointAt(0);
    const [part] = parts.find(([, ranges]) => isInRanges(ranges, code));
    const file = `${folder}/files/${family}-${part.replace(/[[\]]/g, "")}-wght-normal.woff2`;
    const glyph = openSync(resolve(file)).getVariation({ wght: weight }).glyphForCodePoint(code);
    const path = glyph.path.mapPoints((x, y) => [Math.round(x), Math.round(middle - y)]);
    return `${character} ${Math.round(glyph.advanceWidth)} ${path.toSVG()}\n`;
  });
}

const { index, paths } = icons();
const files = {
  "icons.txt": index,
  "paths.txt": paths,
  "glyphs.txt": FONTS.flatMap(glyphs).join(""),
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(process.argv[2], name), text);
