const PICTURES_PER_STRIP = 5;
const PICTURE_WIDTH = 15;

/** Pictures of one height, set side by side in strips, to be read like a comic. */
export function filmStrips(pictures: readonly string[]): string {
  const strips: string[] = [];
  for (let first = 0; first < pictures.length; first += PICTURES_PER_STRIP) {
    strips.push(sideBySide(pictures.slice(first, first + PICTURES_PER_STRIP)));
  }
  return strips.join('\n\n');
}

function sideBySide(pictures: readonly string[]): string {
  const columns = pictures.map((picture) => picture.split('\n').map((line) => line.padEnd(PICTURE_WIDTH)));
  const lines = columns[0].map((_, row) => columns.map((column) => column[row]).join(''));
  return lines.map((line) => line.trimEnd()).join('\n');
}
