const newId = () => 'job-' + Math.random().toString(36).slice(2);
const first = newId(), second = newId(), jobs = { [first]: 1 }, names = new Map([[first, 'one'], [second, 'two']]);
jobs[second] = 2;
delete jobs[first];
console.log(first === second, `${first}!` === first + '!', jobs[first], jobs[second], names.size);
for (const id of Object.keys(jobs)) console.log(names.get(id));
for (const [id, name] of names) console.log(name, id === second);
const dotted = (id) => id.split('').join('.'), one = Math.random().toString(36).slice(2);
console.log(dotted(one) === dotted(one), dotted(one) === one, one.split('').join('') === one, `@${dotted(one)}` === 'other');
