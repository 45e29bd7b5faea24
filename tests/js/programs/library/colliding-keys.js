// hosts: all
// Two strings to which tickwise gives one hash.
const a = 'QA\\SJGR@OHIAK', b = ['\\C[TPU', '@IU_AAZ'].join('');
const object = { [a]: 1 }, map = new Map([[a, 1]]);
console.log(a === b, b in object, map.has(b), b);
object[b] = 2;
map.set(b, 2);
console.log(JSON.stringify(object), [...map].join(), b === '\\C[TPU@IU_AA' + 'Z');
