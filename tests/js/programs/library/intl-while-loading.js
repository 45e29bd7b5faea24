// hosts: node20 node22 node24 node26
// Packages probe Intl's classes, and make a Segmenter, while they load.
const names = ['Collator', 'DisplayNames', 'DurationFormat', 'ListFormat', 'Locale', 'NumberFormat', 'Segmenter'];
console.log(names.map((name) => typeof Intl[name]).join());
const segmenter = new Intl.Segmenter();
console.log(segmenter instanceof Intl.Segmenter, segmenter.constructor === Intl.Segmenter, `${segmenter}`);
console.log(JSON.stringify([...segmenter.segment('a b\r\n\n\r')]), [...segmenter.segment('')].length);
console.log([...new Intl.Segmenter(undefined, { granularity: 'grapheme' }).segment()].length);
console.log(`${segmenter.segment('x')[Symbol.iterator]()}`, Object.keys(segmenter).length);
