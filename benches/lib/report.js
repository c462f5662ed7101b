// Tables of figures, in Markdown.

export const print = (text) => process.stdout.write(`${text}\n`);
export const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The first row is the headings. */
export function table(title, [headings, ...rows]) {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  print(`\n### ${title}\n\n${lines.join("\n")}\n`);
}
