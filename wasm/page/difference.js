// A text as its difference from a like one: a list of lines, in which [first, count] stands for lines of the other text.

function differenceFrom(base, text) {
  const old = base.split("\n");
  const places = new Map(old.map((line, i) => [line, i]));
  const pieces = [];
  for (const line of text.split("\n")) {
    const run = pieces.at(-1);
    if (Array.isArray(run) && old[run[0] + run[1]] === line) run[1]++;
    else pieces.push(places.has(line) ? [places.get(line), 1] : line);
  }
  return pieces;
}

function withDifference(base, pieces) {
  const old = base.split("\n");
  return pieces.flatMap((piece) => Array.isArray(piece) ? old.slice(piece[0], piece[0] + piece[1]) : piece).join("\n");
}
